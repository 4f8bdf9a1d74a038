func.func @f(%arg0: index, %arg1: memref<1x2x2xf32, strided<[?, ?, ?], offset: ?>>) -> memref<?x1xf32, strided<[?, ?], offset: ?>> {
  %subview = memref.subview %arg1[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<1x2x2xf32, strided<[?, ?, ?], offset: ?>> to memref<1x2xf32, strided<[?, ?], offset: ?>>
  %subview_0 = memref.subview %subview[0, 1] [%arg0, 1] [1, 1] : memref<1x2xf32, strided<[?, ?], offset: ?>> to memref<?x1xf32, strided<[?, ?], offset: ?>>
  return %subview_0 : memref<?x1xf32, strided<[?, ?], offset: ?>>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
