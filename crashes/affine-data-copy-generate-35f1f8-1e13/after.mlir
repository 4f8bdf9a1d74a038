func.func @f(%arg0: memref<1xi32>, %arg1: i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c0_0 = arith.constant 0 : index
  %c0_1 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1xi32, 1>
  affine.store %arg1, %arg0[0] : memref<1xi32>
  memref.copy %arg0, %arg0 : memref<1xi32> to memref<1xi32>
  %0 = affine.load %alloc[0] : memref<1xi32, 1>
  affine.store %0, %arg0[0] : memref<1xi32>
  memref.dealloc %alloc : memref<1xi32, 1>
  return
}
