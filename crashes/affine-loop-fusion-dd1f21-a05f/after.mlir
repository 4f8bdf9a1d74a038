func.func @f(%arg0: memref<i32>, %arg1: memref<i32>, %arg2: memref<i32>) {
  affine.for %arg3 = 0 to 2 {
    %0 = affine.load %arg0[] : memref<i32>
    %1 = affine.load %arg1[] : memref<i32>
    %2 = arith.addi %0, %1 : i32
    affine.store %2, %arg0[] : memref<i32>
    %c0_i32 = arith.constant 0 : i32
    %3 = affine.load %arg1[] : memref<i32>
    %4 = arith.addi %3, %c0_i32 : i32
    %c0 = arith.constant 0 : index
    affine.store %4, %arg2[] : memref<i32>
  }
  return
}
