func.func @f(%arg0: f32, %arg1: vector<2xf32>, %arg2: memref<2xf32>) {
  affine.vector_store %arg1, %arg2[0] : memref<2xf32>, vector<2xf32>
  affine.store %arg0, %arg2[0] : memref<2xf32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-scalrep))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
