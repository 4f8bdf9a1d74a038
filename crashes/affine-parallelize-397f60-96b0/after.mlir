func.func @f(%arg0: memref<3x3xf32>) {
  %subview = memref.subview %arg0[2, 1] [1, 2] [1, 1] : memref<3x3xf32> to memref<1x2xf32, strided<[3, 1], offset: 7>>
  affine.parallel (%arg1) = (0) to (3) {
    %0 = affine.load %subview[0, %arg1 mod 2] : memref<1x2xf32, strided<[3, 1], offset: 7>>
    affine.store %0, %arg0[%arg1, %arg1] : memref<3x3xf32>
  }
  return
}
