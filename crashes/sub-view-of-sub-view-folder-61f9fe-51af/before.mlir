func.func @f(%arg0: memref<3x6xi32>) -> memref<1x1xi32, strided<[6, 1], offset: ?>> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[2, 0] [1, 6] [1, 1] : memref<3x6xi32> to memref<1x6xi32, strided<[6, 1], offset: 12>>
  %subview_0 = memref.subview %subview[0, %c0] [1, 1] [1, 1] : memref<1x6xi32, strided<[6, 1], offset: 12>> to memref<1x1xi32, strided<[6, 1], offset: ?>>
  return %subview_0 : memref<1x1xi32, strided<[6, 1], offset: ?>>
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
