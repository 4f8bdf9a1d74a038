func.func @f(%arg0: memref<4x2xi32>, %arg1: index, %arg2: index, %arg3: i32) -> vector<1x1xi32> {
  %expand_shape = memref.expand_shape %arg0 [[0, 1, 2], [3]] output_shape [1, 2, 2, 2] : memref<4x2xi32> into memref<1x2x2x2xi32>
  %0 = vector.transfer_read %expand_shape[%arg1, %arg1, %arg2, %arg1], %arg3 : memref<1x2x2x2xi32>, vector<1x1xi32>
  return %0 : vector<1x1xi32>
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
