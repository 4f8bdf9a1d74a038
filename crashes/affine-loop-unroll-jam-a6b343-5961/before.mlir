func.func @f(%arg0: memref<4x4xf32>, %arg1: f32, %arg2: f32) {
  affine.for %arg3 = 0 to 5 {
    affine.for %arg4 = 0 to 4 {
      affine.store %arg1, %arg0[%arg3 mod 3, 0] : memref<4x4xf32>
      affine.store %arg2, %arg0[%arg4, %arg3 mod 3] : memref<4x4xf32>
    }
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(affine-loop-unroll-jam))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
