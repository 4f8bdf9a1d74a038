#set = affine_set<(d0)[s0] : (-1 >= 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = 0 to 1 {
    affine.if #set(%arg1)[%arg1] {
      affine.store %arg2, %arg0[0] : memref<1xi32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-data-copy-generate))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
