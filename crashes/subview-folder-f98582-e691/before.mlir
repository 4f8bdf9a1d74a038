func.func @f(%arg0: memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>>, %arg1: index) -> memref<1x?xf32, strided<[?, ?], offset: ?>> {
  %subview = memref.subview %arg0[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : memref<1x1x1xf32, strided<[?, ?, ?], offset: ?>> to memref<1x?xf32, strided<[?, ?], offset: ?>>
  return %subview : memref<1x?xf32, strided<[?, ?], offset: ?>>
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
