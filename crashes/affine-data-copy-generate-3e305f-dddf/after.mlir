func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: index) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c0_0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<2xi32, 1>
  affine.store %arg1, %alloc[0] : memref<2xi32, 1>
  affine.store %arg1, %alloc[symbol(%arg2)] : memref<2xi32, 1>
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %alloc[%arg3] : memref<2xi32, 1>
    affine.store %0, %arg0[%arg3] : memref<2xi32>
  }
  memref.dealloc %alloc : memref<2xi32, 1>
  return
}
