func.func @f(%arg0: memref<i32>, %arg1: i32) -> i32 {
  memref.store %arg1, %arg0[] : memref<i32>
  %0 = memref.load %arg0[] : memref<i32>
  return %0 : i32
}
