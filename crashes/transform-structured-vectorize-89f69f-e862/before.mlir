func.func @f(%arg0: tensor<1xf16>, %arg1: tensor<1x1xf32>, %arg2: tensor<1xf32>) -> tensor<1xf32> {
  %0 = linalg.vecmat {root} ins(%arg0, %arg1 : tensor<1xf16>, tensor<1x1xf32>) outs(%arg2 : tensor<1xf32>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [1, 1] {create_named_contraction} : !transform.any_op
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
