#set = affine_set<()[s0, s1] : (s0 * s1 >= 0)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.if #set()[%arg1, %arg0] -> index {
    affine.yield %arg1 : index
  } else {
    affine.yield %arg0 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-simplify-structures))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
