func.func @f(%arg0: memref<5x1xi32>) -> memref<1xi32, strided<[?], offset: 4>> {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[4, 0] [1, 1] [%c1, 1] : memref<5x1xi32> to memref<1xi32, strided<[?], offset: 4>>
  return %subview : memref<1xi32, strided<[?], offset: 4>>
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
