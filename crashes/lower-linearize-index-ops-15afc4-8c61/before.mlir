func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.linearize_index [%arg1, %arg1, %arg0] by (1, 1) : index
  return %0 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(affine-expand-index-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
