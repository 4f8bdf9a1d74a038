func.func @f(%arg0: memref<3xf32>, %arg1: f32, %arg2: memref<1xf32>, %arg3: memref<3xf32, strided<[1], offset: 2>>) -> f32 {
  %subview = memref.subview %arg3[0] [3] [1] : memref<3xf32, strided<[1], offset: 2>> to memref<3xf32, strided<[1], offset: 2>>
  memref.copy %arg0, %subview : memref<3xf32> to memref<3xf32, strided<[1], offset: 2>>
  %0 = affine.for %arg4 = 0 to 1 iter_args(%arg5 = %arg1) -> (f32) {
    %1 = affine.load %arg3[0] : memref<3xf32, strided<[1], offset: 2>>
    affine.store %1, %arg2[0] : memref<1xf32>
    %2 = affine.load %arg3[0] : memref<3xf32, strided<[1], offset: 2>>
    affine.yield %2 : f32
  }
  return %0 : f32
}
