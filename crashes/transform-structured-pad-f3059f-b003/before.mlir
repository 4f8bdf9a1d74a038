func.func @f(%arg0: tensor<1xi64>) -> tensor<1xi64> {
  %cst = arith.constant dense<0> : tensor<1xi64>
  %mapped = linalg.map ins(%arg0 : tensor<1xi64>) outs(%cst : tensor<1xi64>) {root}
    (%in: i64, %init: i64) {
      linalg.yield %in : i64
    }
  return %mapped : tensor<1xi64>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {nofold_flags = [0, 0], padding_dimensions = [0], padding_values = [0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
