func.func @f(%arg0: f32, %arg1: tensor<1x1xf32>) -> tensor<?x1xf32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[0, 0] high[%c0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : f32
  } {root} : tensor<1x1xf32> to tensor<?x1xf32>
  return %padded : tensor<?x1xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.rewrite_in_destination_passing_style %0 : (!transform.any_op) -> !transform.any_op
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
