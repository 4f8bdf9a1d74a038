func.func @f(%arg0: memref<1xi32>) -> memref<1xi32, strided<[1], offset: ?>> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[0] [1] [1] : memref<1xi32> to memref<1xi32, strided<[1]>>
  %subview_0 = memref.subview %subview[%c0] [1] [1] : memref<1xi32, strided<[1]>> to memref<1xi32, strided<[1], offset: ?>>
  return %subview_0 : memref<1xi32, strided<[1], offset: ?>>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
