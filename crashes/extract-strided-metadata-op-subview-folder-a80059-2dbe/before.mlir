func.func @f(%arg0: memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>>) -> memref<1x2xi32, strided<[?, ?], offset: ?>> {
  %subview = memref.subview %arg0[0, 0, 0] [1, 2, 1] [1, 1, 1] : memref<1x2x2xi32, strided<[?, ?, ?], offset: ?>> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  %subview_0 = memref.subview %subview[0, 0] [1, 2] [1, 1] : memref<1x2xi32, strided<[?, ?], offset: ?>> to memref<1x2xi32, strided<[?, ?], offset: ?>>
  return %subview_0 : memref<1x2xi32, strided<[?, ?], offset: ?>>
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
