func.func @f(%arg0: tensor<1x?x1x1xi32>, %arg1: index) -> tensor<?xi32> {
  %collapsed = tensor.collapse_shape %arg0 [[0], [1], [2, 3]] : tensor<1x?x1x1xi32> into tensor<1x?x1xi32>
  %extracted_slice = tensor.extract_slice %collapsed[0, 0, 0] [1, %arg1, 1] [1, 1, 1] : tensor<1x?x1xi32> to tensor<?xi32>
  return %extracted_slice : tensor<?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
