func.func @f(%arg0: memref<2xi32>, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c0_0 = arith.constant 0 : index
  %c2_1 = arith.constant 2 : index
  %c0_2 = arith.constant 0 : index
  %c0_3 = arith.constant 0 : index
  %subview = memref.subview %arg0[1] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1], offset: 1>>
  %alloc = memref.alloc() : memref<2xi32, 1>
  affine.for %arg2 = 0 to 2 {
    %1 = affine.load %arg0[%arg2] : memref<2xi32>
    affine.store %1, %alloc[%arg2] : memref<2xi32, 1>
  }
  %0 = affine.load %alloc[symbol(%arg1)] : memref<2xi32, 1>
  affine.store %0, %alloc[0] : memref<2xi32, 1>
  affine.store %0, %subview[0] : memref<1xi32, strided<[1], offset: 1>>
  affine.for %arg2 = 0 to 2 {
    %1 = affine.load %alloc[%arg2] : memref<2xi32, 1>
    affine.store %1, %arg0[%arg2] : memref<2xi32>
  }
  memref.dealloc %alloc : memref<2xi32, 1>
  return
}
