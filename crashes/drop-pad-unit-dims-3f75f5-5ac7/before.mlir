func.func @f(%arg0: tensor<1x1xi32>, %arg1: i32) -> tensor<2x1xi32> {
  %padded = tensor.pad %arg0 low[0, 0] high[1, 0] {
  ^bb0(%arg2: index, %arg3: index):
    %0 = arith.subi %arg1, %arg1 : i32
    tensor.yield %0 : i32
  } : tensor<1x1xi32> to tensor<2x1xi32>
  return %padded : tensor<2x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.fold_unit_extent_dims_via_slices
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
