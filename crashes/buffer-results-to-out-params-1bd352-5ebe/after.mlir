func.func private @g(%arg0: i32, %arg1: i32, %arg2: i1, %arg3: memref<i32>) {
  memref.store %arg0, %arg3[] : memref<i32>
  memref.store %arg1, %arg3[] : memref<i32>
  cf.cond_br %arg2, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  return
^bb2:  // pred: ^bb0
  return
}
func.func @f(%arg0: i32, %arg1: i32, %arg2: i1) -> memref<i32> {
  %alloc = memref.alloc() : memref<i32>
  call @g(%arg0, %arg1, %arg2, %alloc) : (i32, i32, i1, memref<i32>) -> ()
  return %alloc : memref<i32>
}
