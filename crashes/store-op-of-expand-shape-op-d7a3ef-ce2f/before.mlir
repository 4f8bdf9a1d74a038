func.func @f(%arg0: memref<8x1xindex>, %arg1: index, %arg2: vector<2x2x1xindex>, %arg3: vector<2x2x1xi1>) {
  %expand_shape = memref.expand_shape %arg0 [[0, 1, 2], [3]] output_shape [2, 2, 2, 1] : memref<8x1xindex> into memref<2x2x2x1xindex>
  vector.maskedstore %expand_shape[%arg1, %arg1, %arg1, %arg1], %arg3, %arg2 : memref<2x2x2x1xindex>, vector<2x2x1xi1>, vector<2x2x1xindex>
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
