func.func @f(%arg0: index, %arg1: memref<1x2x2xf32, strided<[?, ?, ?], offset: ?>>) -> memref<?x1xf32, strided<[?, ?], offset: ?>> {
  %subview = memref.subview %arg1[0, 0, 1] [1, %arg0, 1] [1, 1, 1] : memref<1x2x2xf32, strided<[?, ?, ?], offset: ?>> to memref<?x1xf32, strided<[?, ?], offset: ?>>
  return %subview : memref<?x1xf32, strided<[?, ?], offset: ?>>
}
