func.func @f(%arg0: memref<i32>) {
  %subview = memref.subview %arg0[] [] [] : memref<i32> to memref<i32, strided<[]>>
  %0 = affine.load %subview[] : memref<i32, strided<[]>>
  %1 = arith.addi %0, %0 : i32
  affine.store %1, %arg0[] : memref<i32>
  affine.for %arg1 = 0 to 2 {
  }
  return
}
