func.func @f(%arg0: memref<2x2xf32>, %arg1: memref<f32>, %arg2: f32) {
  affine.for %arg3 = 0 to 2 {
    affine.store %arg2, %arg0[0, %arg3] : memref<2x2xf32>
  }
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg0[%arg3, 0] : memref<2x2xf32>
    affine.store %0, %arg1[] : memref<f32>
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
