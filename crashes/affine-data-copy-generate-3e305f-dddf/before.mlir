func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
  affine.store %arg1, %arg0[0] : memref<2xi32>
  affine.store %arg1, %arg0[%arg2] : memref<2xi32>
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
