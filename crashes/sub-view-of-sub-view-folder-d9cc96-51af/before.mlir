func.func @f(%arg0: memref<f32>, %arg1: memref<4x6x4xf32>) {
  %c0 = arith.constant 0 : index
  %subview = memref.subview %arg1[2, 0, 1] [1, 1, 1] [1, 1, 1] : memref<4x6x4xf32> to memref<1x1x1xf32, strided<[24, 4, 1], offset: 49>>
  %subview_0 = memref.subview %subview[%c0, 0, 0] [1, 1, 1] [1, 1, 1] : memref<1x1x1xf32, strided<[24, 4, 1], offset: 49>> to memref<f32, strided<[], offset: ?>>
  memref.copy %subview_0, %arg0 : memref<f32, strided<[], offset: ?>> to memref<f32>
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
