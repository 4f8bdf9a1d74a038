func.func @f(%arg0: index, %arg1: memref<1x2x4xi32>) {
  %0 = ub.poison : vector<2x1xi32>
  %expand_shape = memref.expand_shape %arg1 [[0], [1], [2, 3]] output_shape [1, 2, 2, 2] : memref<1x2x4xi32> into memref<1x2x2x2xi32>
  vector.store %0, %expand_shape[%arg0, %arg0, %arg0, %arg0] : memref<1x2x2x2xi32>, vector<2x1xi32>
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
