func.func @f(%arg0: memref<1x?x?x1xi32, strided<[?, ?, ?, ?], offset: ?>>, %arg1: index) -> index {
  %c2 = arith.constant 2 : index
  %subview = memref.subview %arg0[0, %arg1, 0, 0] [1, %arg1, %arg1, 1] [1, 1, 1, 1] : memref<1x?x?x1xi32, strided<[?, ?, ?, ?], offset: ?>> to memref<1x?x?xi32, strided<[?, ?, ?], offset: ?>>
  %dim = memref.dim %subview, %c2 : memref<1x?x?xi32, strided<[?, ?, ?], offset: ?>>
  return %dim : index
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
