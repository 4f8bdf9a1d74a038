func.func @f(%arg0: memref<1xi32, strided<[?], offset: ?>>) {
  %cast = memref.cast %arg0 : memref<1xi32, strided<[?], offset: ?>> to memref<1xi32, strided<[2], offset: 2>>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(normalize-memrefs)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
