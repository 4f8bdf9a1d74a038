func.func @f(%arg0: memref<2x?x2xi32, strided<[16, 4, 1], offset: 1>>) -> memref<?xi32, strided<[?], offset: 1>> {
  %cast = memref.cast %arg0 : memref<2x?x2xi32, strided<[16, 4, 1], offset: 1>> to memref<2x?x2xi32, strided<[?, ?, ?], offset: 1>>
  %collapse_shape = memref.collapse_shape %cast [[0, 1, 2]] : memref<2x?x2xi32, strided<[?, ?, ?], offset: 1>> into memref<?xi32, strided<[?], offset: 1>>
  return %collapse_shape : memref<?xi32, strided<[?], offset: 1>>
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
