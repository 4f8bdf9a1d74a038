func.func @f(%arg0: memref<2xi32>, %arg1: memref<i32>) {
  affine.for %arg2 = 0 to 2 {
    %0 = memref.load %arg1[] : memref<i32>
    %1 = arith.addi %0, %0 : i32
    affine.store %1, %arg1[] : memref<i32>
    affine.store %1, %arg0[%arg2] : memref<2xi32>
    %2 = memref.load %arg1[] : memref<i32>
    %3 = arith.addi %2, %2 : i32
    affine.store %3, %arg1[] : memref<i32>
    affine.store %3, %arg0[%arg2] : memref<2xi32>
  }
  return
}
