func.func @f(%arg0: memref<1x2xf32>, %arg1: memref<4x1x6x4xf32>) {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg1[2, 0, 0, 1] [1, 1, 5, 2] [1, 1, 1, 1] : memref<4x1x6x4xf32> to memref<1x5x2xf32, strided<[24, 4, 1], offset: 49>>
  %subview_0 = memref.subview %subview[%c0, 0, 0] [1, 1, 2] [1, 1, 1] : memref<1x5x2xf32, strided<[24, 4, 1], offset: 49>> to memref<1x2xf32, strided<[24, 1], offset: ?>>
  memref.copy %subview_0, %arg0 : memref<1x2xf32, strided<[24, 1], offset: ?>> to memref<1x2xf32>
  return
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
