func.func @f(%arg0: memref<1x2x?xf32, strided<[?, 4, 1], offset: ?>>) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %collapse_shape = memref.collapse_shape %arg0 [[0], [1, 2]] : memref<1x2x?xf32, strided<[?, 4, 1], offset: ?>> into memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %collapse_shape : memref<1x?xf32, strided<[?, ?], offset: ?>>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(expand-strided-metadata)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
