func.func @f(%arg0: i32, %arg1: tensor<1x1xi32>) -> tensor<1x?xi32> {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %arg1 low[0, %c0] high[0, 0] {
  ^bb0(%arg2: index, %arg3: index):
    tensor.yield %arg0 : i32
  } {root} : tensor<1x1xi32> to tensor<1x?xi32>
  return %padded : tensor<1x?xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
