func.func @f(%arg0: memref<?x1xi32>, %arg1: memref<1x?x?xi32>) {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg1[0, %c0, 0] [1, %c0, 1] [1, 1, 3] : memref<1x?x?xi32> to memref<?x1xi32, strided<[?, 3], offset: ?>>
  memref.copy %arg0, %subview : memref<?x1xi32> to memref<?x1xi32, strided<[?, 3], offset: ?>>
  return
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
