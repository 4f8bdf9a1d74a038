func.func @f(%arg0: i1, %arg1: i32, %arg2: memref<?x?xi32>) {
  %collapse_shape = memref.collapse_shape %arg2 [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  scf.if %arg0 {
    affine.store %arg1, %collapse_shape[0] : memref<?xi32>
  } else {
  }
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-fold-memref-alias-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
