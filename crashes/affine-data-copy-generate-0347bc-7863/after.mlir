func.func @f(%arg0: memref<2xi32>, %arg1: index) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<2xi32, 1>
  affine.for %arg2 = %arg1 to 3 {
    %0 = affine.load %arg0[%arg2] : memref<2xi32>
    affine.store %0, %alloc[%arg2] : memref<2xi32, 1>
  }
  affine.for %arg2 = %arg1 to 3 step 2 {
    %0 = affine.load %alloc[%arg2] : memref<2xi32, 1>
  }
  memref.dealloc %alloc : memref<2xi32, 1>
  return
}
