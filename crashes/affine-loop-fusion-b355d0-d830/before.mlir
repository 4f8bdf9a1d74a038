func.func @f(%arg0: memref<f32>, %arg1: f32, %arg2: memref<f32>, %arg3: memref<f32>) -> f32 {
  affine.for %arg4 = 0 to 1 {
    %1 = affine.load %arg3[] : memref<f32>
    affine.store %1, %arg2[] : memref<f32>
  }
  %subview = memref.subview %arg3[] [] [] : memref<f32> to memref<f32>
  memref.copy %arg0, %subview : memref<f32> to memref<f32>
  %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg1) -> (f32) {
    %1 = affine.load %arg3[] : memref<f32>
    affine.yield %1 : f32
  }
  return %0 : f32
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
