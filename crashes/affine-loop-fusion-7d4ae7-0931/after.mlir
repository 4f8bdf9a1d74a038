func.func @f(%arg0: memref<2xi32>, %arg1: memref<2xi32>, %arg2: i32) {
  %alloc = memref.alloc() : memref<1xi32>
  %c0 = arith.constant 0 : index
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg1[1] : memref<2xi32>
    affine.store %0, %arg0[%arg3] : memref<2xi32>
    affine.store %arg2, %arg1[1] : memref<2xi32>
  }
  affine.for %arg3 = 0 to 1 {
    %0 = affine.load %arg1[1] : memref<2xi32>
    affine.store %0, %alloc[0] : memref<1xi32>
    affine.store %arg2, %arg1[1] : memref<2xi32>
    %1 = affine.load %alloc[0] : memref<1xi32>
    affine.store %1, %arg1[0] : memref<2xi32>
  }
  return
}
