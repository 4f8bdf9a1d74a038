func.func @f(%arg0: i32, %arg1: i1, %arg2: memref<i32>) {
  return
}
