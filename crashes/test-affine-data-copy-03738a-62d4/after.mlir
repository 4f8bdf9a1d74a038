func.func @f(%arg0: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c0_1 = arith.constant 0 : index
  %c1_2 = arith.constant 1 : index
  %c0_3 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1xi32>
  %0 = affine.load %arg0[%c0_0] : memref<1xi32>
  affine.store %0, %alloc[0] : memref<1xi32>
  affine.for %arg1 = 0 to 1 {
    %2 = affine.load %arg0[0] : memref<1xi32>
    %3 = memref.load %arg0[%arg1] : memref<1xi32>
    %4 = arith.addi %3, %2 : i32
    affine.store %4, %arg0[0] : memref<1xi32>
  }
  %1 = affine.load %alloc[%c0] : memref<1xi32>
  affine.store %1, %arg0[0] : memref<1xi32>
  memref.dealloc %alloc : memref<1xi32>
  return
}
