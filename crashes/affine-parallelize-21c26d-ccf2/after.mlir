func.func @f(%arg0: memref<3x2xi32>) {
  %subview = memref.subview %arg0[1, 1] [2, 1] [1, 1] : memref<3x2xi32> to memref<2x1xi32, strided<[2, 1], offset: 3>>
  affine.parallel (%arg1) = (0) to (2) {
    %0 = affine.load %subview[%arg1, 0] : memref<2x1xi32, strided<[2, 1], offset: 3>>
    affine.store %0, %arg0[1, %arg1] : memref<3x2xi32>
  }
  return
}
