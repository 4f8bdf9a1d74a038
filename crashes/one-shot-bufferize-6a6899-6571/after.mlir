func.func @f(%arg0: memref<index, strided<[], offset: ?>>, %arg1: index) -> memref<index, strided<[], offset: ?>> {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  memref.store %arg1, %arg0[] : memref<index, strided<[], offset: ?>>
  return %arg0 : memref<index, strided<[], offset: ?>>
}
