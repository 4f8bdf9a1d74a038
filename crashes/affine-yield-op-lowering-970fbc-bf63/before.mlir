#set = affine_set<() : (0 floordiv 0 == 0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.if #set() -> index {
    affine.yield %arg0 : index
  } else {
    affine.yield %arg0 : index
  }
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lower-affine)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
