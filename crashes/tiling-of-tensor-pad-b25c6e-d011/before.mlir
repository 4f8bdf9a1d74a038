func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<2xi32> {
  %padded = tensor.pad %arg0 low[0] high[1] {
  ^bb0(%arg2: index):
    %c0_i32 = arith.constant 0 : i32
    tensor.yield %c0_i32 : i32
  } : tensor<1xi32> to tensor<2xi32>
  %padded_0 = tensor.pad %padded low[0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : i32
  } {root} : tensor<2xi32> to tensor<2xi32>
  return %padded_0 : tensor<2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
