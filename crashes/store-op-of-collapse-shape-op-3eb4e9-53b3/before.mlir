func.func @f(%arg0: memref<2x2x1x2xi32>, %arg1: vector<2x1x1xi32>, %arg2: index) {
  %collapse_shape = memref.collapse_shape %arg0 [[0], [1], [2, 3]] : memref<2x2x1x2xi32> into memref<2x2x2xi32>
  vector.store %arg1, %collapse_shape[%arg2, %arg2, %arg2] : memref<2x2x2xi32>, vector<2x1x1xi32>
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
