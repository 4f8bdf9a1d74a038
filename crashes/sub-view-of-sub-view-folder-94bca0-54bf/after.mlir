func.func @f(%arg0: memref<?x1xf32, strided<[?, ?], offset: ?>>, %arg1: index, %arg2: memref<?x2x2xf32, strided<[?, ?, ?], offset: ?>>) {
  %subview = memref.subview %arg2[0, 0, 1] [1, %arg1, 1] [1, 1, 1] : memref<?x2x2xf32, strided<[?, ?, ?], offset: ?>> to memref<?x1xf32, strided<[?, ?], offset: ?>>
  memref.copy %arg0, %subview : memref<?x1xf32, strided<[?, ?], offset: ?>> to memref<?x1xf32, strided<[?, ?], offset: ?>>
  return
}
