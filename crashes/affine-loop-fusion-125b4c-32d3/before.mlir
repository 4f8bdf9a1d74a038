func.func @f(%arg0: memref<f32>, %arg1: f32) {
  affine.for %arg2 = 0 to 1 {
    affine.store %arg1, %arg0[] : memref<f32>
  }
  affine.for %arg2 = 0 to 1 {
    %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg1) -> (f32) {
      %1 = affine.load %arg0[] : memref<f32>
      affine.yield %1 : f32
    }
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
