func.func @f(%arg0: memref<8xf32>, %arg1: index) -> vector<1x1xf32> {
  %expand_shape = memref.expand_shape %arg0 [[0, 1, 2]] output_shape [2, 1, 4] : memref<8xf32> into memref<2x1x4xf32>
  %0 = vector.load %expand_shape[%arg1, %arg1, %arg1] : memref<2x1x4xf32>, vector<1x1xf32>
  return %0 : vector<1x1xf32>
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
