func.func @f(%arg0: memref<1x1x?xi32>) -> memref<?x1xi32, strided<[?, 3], offset: ?>> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0, %c0, 0] [1, %c0, 1] [1, 1, 3] : memref<1x1x?xi32> to memref<?x1xi32, strided<[?, 3], offset: ?>>
  return %subview : memref<?x1xi32, strided<[?, 3], offset: ?>>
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
