func.func @f(%arg0: memref<5xi32>) {
  %subview = memref.subview %arg0[2] [3] [1] : memref<5xi32> to memref<3xi32, strided<[1], offset: 2>>
  affine.for %arg1 = 0 to 3 {
    %0 = affine.load %subview[%arg1] : memref<3xi32, strided<[1], offset: 2>>
    affine.store %0, %arg0[%arg1] : memref<5xi32>
  }
  affine.for %arg1 = 0 to 2 {
  }
  return
}
