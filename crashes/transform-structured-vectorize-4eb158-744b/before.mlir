func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg0 low[0] high[%c0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i32
  } {root} : tensor<1xi32> to tensor<?xi32>
  return %padded : tensor<?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [1] : !transform.any_op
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
