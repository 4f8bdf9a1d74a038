func.func @f(%arg0: memref<i32>) {
  %cast = memref.cast %arg0 : memref<i32> to memref<i32>
  %0 = affine.load %arg0[] : memref<i32>
  %1 = arith.addi %0, %0 : i32
  affine.store %1, %cast[] : memref<i32>
  affine.for %arg1 = 0 to 2 {
  }
  return
}
