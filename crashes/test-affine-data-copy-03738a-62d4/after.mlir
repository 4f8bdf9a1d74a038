func.func @f(%arg0: memref<1xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c0_0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1xi32>
  affine.for %arg1 = 0 to 1 {
    %1 = memref.load %arg0[%arg1] : memref<1xi32>
    affine.store %1, %arg0[0] : memref<1xi32>
  }
  %0 = affine.load %alloc[%c0] : memref<1xi32>
  affine.store %0, %arg0[0] : memref<1xi32>
  memref.dealloc %alloc : memref<1xi32>
  return
}
