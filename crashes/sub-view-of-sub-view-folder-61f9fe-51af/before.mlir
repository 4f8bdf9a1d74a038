func.func @f(%arg0: memref<7x6xi32>) -> memref<3x5xi32, strided<[6, 1], offset: ?>> {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg0[2, 0] [3, 6] [1, 1] : memref<7x6xi32> to memref<3x6xi32, strided<[6, 1], offset: 12>>
  %subview_0 = memref.subview %subview[0, %c0] [3, 5] [1, 1] : memref<3x6xi32, strided<[6, 1], offset: 12>> to memref<3x5xi32, strided<[6, 1], offset: ?>>
  return %subview_0 : memref<3x5xi32, strided<[6, 1], offset: ?>>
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
