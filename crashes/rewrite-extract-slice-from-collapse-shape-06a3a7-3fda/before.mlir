func.func @f(%arg0: tensor<2x1x?x1xf32>) -> tensor<?x1xf32> {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %collapsed = tensor.collapse_shape %arg0 [[0, 1, 2], [3]] : tensor<2x1x?x1xf32> into tensor<?x1xf32>
  %extracted_slice = tensor.extract_slice %collapsed[%c-9223372036854775808, 0] [%c-9223372036854775808, 1] [1, 1] : tensor<?x1xf32> to tensor<?x1xf32>
  return %extracted_slice : tensor<?x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-rewrite-extract-slice-from-collapse-shape use-foreach})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
