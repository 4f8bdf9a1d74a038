func.func @f(%arg0: i32, %arg1: tensor<1xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[%c0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : i32
  } {root} : tensor<1xi32> to tensor<?xi32>
  return %padded : tensor<?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
