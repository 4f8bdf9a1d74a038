func.func @f(%arg0: memref<i32, strided<[], offset: ?>>, %arg1: i32) -> i32 {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  memref.store %arg1, %arg0[] : memref<i32, strided<[], offset: ?>>
  %0 = memref.load %arg0[] : memref<i32, strided<[], offset: ?>>
  return %0 : i32
}
