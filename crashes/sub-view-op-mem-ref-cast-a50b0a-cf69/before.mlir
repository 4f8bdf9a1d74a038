func.func @f(%arg0: memref<0xi32, strided<[?], offset: ?>>) -> memref<1xi32, strided<[?], offset: ?>> {
  %cast = memref.cast %arg0 : memref<0xi32, strided<[?], offset: ?>> to memref<?xi32, strided<[?], offset: ?>>
  %subview = memref.subview %cast[0] [1] [1] : memref<?xi32, strided<[?], offset: ?>> to memref<1xi32, strided<[?], offset: ?>>
  return %subview : memref<1xi32, strided<[?], offset: ?>>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
