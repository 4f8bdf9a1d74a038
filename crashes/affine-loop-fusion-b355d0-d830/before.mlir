func.func @f(%arg0: memref<f32>, %arg1: f32, %arg2: memref<f32>, %arg3: memref<f32, strided<[], offset: 2>>) -> f32 {
  affine.for %arg4 = 0 to 1 {
    %1 = affine.load %arg3[] : memref<f32, strided<[], offset: 2>>
    affine.store %1, %arg2[] : memref<f32>
  }
  %subview = memref.subview %arg3[] [] [] : memref<f32, strided<[], offset: 2>> to memref<f32, strided<[], offset: 2>>
  memref.copy %arg0, %subview : memref<f32> to memref<f32, strided<[], offset: 2>>
  %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg1) -> (f32) {
    %1 = affine.load %arg3[] : memref<f32, strided<[], offset: 2>>
    affine.yield %1 : f32
  }
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-loop-fusion{maximal})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
