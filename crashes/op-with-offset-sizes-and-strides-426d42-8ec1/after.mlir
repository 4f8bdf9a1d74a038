func.func @f(%arg0: memref<1x2x1xf32, strided<[?, ?, ?], offset: ?>>, %arg1: f32, %arg2: index) {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<1x2x1xf32, strided<[?, ?, ?], offset: ?>> to memref<2x1xf32, strided<[?, ?], offset: ?>>
  memref.store %arg1, %subview[%c0, %arg2] : memref<2x1xf32, strided<[?, ?], offset: ?>>
  return
}
