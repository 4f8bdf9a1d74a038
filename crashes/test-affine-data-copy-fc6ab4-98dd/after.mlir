func.func @f(%arg0: memref<1x2xi32>) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1x2xi32>
  affine.for %arg1 = 0 to 1 {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg0[%arg1, %arg2] : memref<1x2xi32>
      affine.store %0, %alloc[%arg1, %arg2] : memref<1x2xi32>
    }
  }
  affine.for %arg1 = 0 to 1 {
    %0 = affine.load %alloc[%arg1, %arg1] : memref<1x2xi32>
    affine.store %0, %alloc[0, 1] : memref<1x2xi32>
  }
  memref.dealloc %alloc : memref<1x2xi32>
  return
}
