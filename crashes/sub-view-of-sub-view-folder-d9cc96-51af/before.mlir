func.func @f(%arg0: memref<3x?x3x6xf32>, %arg1: memref<3x?x1xf32>) {
  %c1 = arith.constant 1 : index
  %subview = memref.subview %arg0[0, 0, 1, 2] [2, %c1, 1, 2] [1, 1, 1, 1] : memref<3x?x3x6xf32> to memref<2x?x1x2xf32, strided<[?, 18, 6, 1], offset: 8>>
  %subview_0 = memref.subview %subview[0, %c1, 0, 0] [1, 1, 1, 2] [1, 1, 1, 1] : memref<2x?x1x2xf32, strided<[?, 18, 6, 1], offset: 8>> to memref<1x2xf32, strided<[?, 1], offset: ?>>
  %0 = bufferization.to_tensor %subview_0 : memref<1x2xf32, strided<[?, 1], offset: ?>> to tensor<1x2xf32>
  %1 = bufferization.to_buffer %0 : tensor<1x2xf32> to memref<1x2xf32, strided<[?, ?], offset: ?>>
  %2 = memref.load %1[%c1, %c1] : memref<1x2xf32, strided<[?, ?], offset: ?>>
  memref.store %2, %arg1[%c1, %c1, %c1] : memref<3x?x1xf32>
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
