func.func @f(%arg0: memref<1xi32>, %arg1: memref<1xi32>, %arg2: memref<1x1xi32>) {
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg0[0] : memref<1xi32>
    %1 = affine.load %arg1[0] : memref<1xi32>
    %2 = arith.addi %0, %1 : i32
    affine.store %2, %arg0[0] : memref<1xi32>
    %c0_i32 = arith.constant 0 : i32
    %3 = affine.load %arg1[0] : memref<1xi32>
    %4 = arith.addi %3, %c0_i32 : i32
    %c0 = arith.constant 0 : index
    affine.store %4, %arg2[0, 0] : memref<1x1xi32>
  }
  return
}
