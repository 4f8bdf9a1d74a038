func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<2xi32>) -> tensor<2x1xi32> {
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x1xi32>
  return %inserted_slice : tensor<2x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
