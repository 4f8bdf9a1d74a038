func.func @f(%arg0: memref<i32>) {
  %alloc = memref.alloc() : memref<i32>
  memref.copy %alloc, %arg0 : memref<i32> to memref<i32>
  return
}
