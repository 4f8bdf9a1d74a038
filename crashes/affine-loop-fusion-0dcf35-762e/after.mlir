func.func @f(%arg0: memref<2xi32>) {
  %c0 = arith.constant 0 : index
  affine.for %arg1 = 0 to 1 {
    affine.for %arg2 = 0 to 2 {
      %3 = affine.load %arg0[0] : memref<2xi32>
      %4 = arith.addi %3, %3 : i32
      affine.store %4, %arg0[%arg2] : memref<2xi32>
    }
    %0 = affine.load %arg0[0] : memref<2xi32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %arg0[%c0] : memref<2xi32>
    %2 = affine.load %arg0[0] : memref<2xi32>
    memref.store %2, %arg0[%arg1] : memref<2xi32>
  }
  return
}
