func.func @f(%arg0: tensor<1x1x?x?xi32>, %arg1: index) -> tensor<1x1x1x?x?xi32> {
  %c1 = arith.constant 1 : index
  %expanded = tensor.expand_shape %arg0 [[0], [1], [2, 3], [4]] output_shape [1, 1, 1, %c1, %c1] : tensor<1x1x?x?xi32> into tensor<1x1x1x?x?xi32>
  %extracted_slice = tensor.extract_slice %expanded[0, 0, 0, 0, %arg1] [1, 1, 1, %c1, %c1] [1, 1, 1, 1, 1] : tensor<1x1x1x?x?xi32> to tensor<1x1x1x?x?xi32>
  return %extracted_slice : tensor<1x1x1x?x?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.bubble_up_extract_slice
    } : !transform.any_op
    transform.yield 
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
