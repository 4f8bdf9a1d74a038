func.func private @g(%arg0: memref<i32>, %arg1: memref<i32>) {
  memref.copy %arg0, %arg1 : memref<i32> to memref<i32>
  return
}
func.func @f(%arg0: memref<i32>, %arg1: i32) {
  %alloc = memref.alloc() : memref<i32>
  call @g(%arg0, %alloc) : (memref<i32>, memref<i32>) -> ()
  memref.store %arg1, %alloc[] : memref<i32>
  return
}
