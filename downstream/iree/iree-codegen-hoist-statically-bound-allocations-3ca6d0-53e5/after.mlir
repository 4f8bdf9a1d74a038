func.func @f(%arg0: i32) {
  %alloc = memref.alloc() : memref<i32>
  memref.dealloc %alloc : memref<i32>
  cf.br ^bb1
^bb1:  // pred: ^bb0
  memref.store %arg0, %alloc[] : memref<i32>
  return
}
