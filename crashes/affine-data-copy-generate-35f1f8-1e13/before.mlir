func.func @f(%arg0: memref<1xi32>, %arg1: i32) {
  affine.store %arg1, %arg0[0] : memref<1xi32>
  memref.copy %arg0, %arg0 : memref<1xi32> to memref<1xi32>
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
