func.func @f(%arg0: memref<?x?x1xi32, strided<[?, ?, ?], offset: ?>>, %arg1: index) {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[0, 0, 0] [1, %c1, 1] [%arg1, 1, 1] : memref<?x?x1xi32, strided<[?, ?, ?], offset: ?>> to memref<1x?xi32, strided<[?, ?], offset: ?>>
  %dim = memref.dim %subview, %c1 : memref<1x?xi32, strided<[?, ?], offset: ?>>
  %alloc = memref.alloc(%dim) {alignment = 1 : i64} : memref<1x?xi32>
  memref.copy %subview, %alloc : memref<1x?xi32, strided<[?, ?], offset: ?>> to memref<1x?xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-linalg-to-loops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
