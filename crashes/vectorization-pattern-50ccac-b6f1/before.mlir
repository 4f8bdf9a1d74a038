func.func @f(%arg0: tensor<1xi16>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %0 = linalg.conv_1d {root} ins(%arg0, %arg1 : tensor<1xi16>, tensor<1xi32>) outs(%arg1 : tensor<1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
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
