func.func @f(%arg0: memref<2x6xi32>, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c12 = arith.constant 12 : index
  %c0_0 = arith.constant 0 : index
  %c12_1 = arith.constant 12 : index
  %c0_2 = arith.constant 0 : index
  %c0_3 = arith.constant 0 : index
  %subview = memref.subview %arg0[1, 2] [1, 1] [2, 1] : memref<2x6xi32> to memref<1x1xi32, strided<[12, 1], offset: 8>>
  %alloc = memref.alloc() : memref<2x6xi32, 1>
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 6 {
      %1 = affine.load %arg0[%arg2, %arg3] : memref<2x6xi32>
      affine.store %1, %alloc[%arg2, %arg3] : memref<2x6xi32, 1>
    }
  }
  %0 = affine.load %alloc[0, symbol(%arg1)] : memref<2x6xi32, 1>
  affine.store %0, %alloc[0, 0] : memref<2x6xi32, 1>
  affine.store %0, %subview[0, 0] : memref<1x1xi32, strided<[12, 1], offset: 8>>
  affine.for %arg2 = 0 to 2 {
    affine.for %arg3 = 0 to 6 {
      %1 = affine.load %alloc[%arg2, %arg3] : memref<2x6xi32, 1>
      affine.store %1, %arg0[%arg2, %arg3] : memref<2x6xi32>
    }
  }
  memref.dealloc %alloc : memref<2x6xi32, 1>
  return
}
