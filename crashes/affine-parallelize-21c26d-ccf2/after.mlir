func.func @f(%arg0: memref<5x5xi32>) {
  %subview = memref.subview %arg0[1, 2] [3, 1] [1, 2] : memref<5x5xi32> to memref<3x1xi32, strided<[5, 2], offset: 7>>
  affine.parallel (%arg1) = (0) to (3) {
    %0 = affine.load %subview[%arg1, 0] : memref<3x1xi32, strided<[5, 2], offset: 7>>
    affine.store %0, %arg0[1, %arg1] : memref<5x5xi32>
  }
  return
}
