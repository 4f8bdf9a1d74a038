func.func @f(%arg0: tensor<2x1xi32>, %arg1: tensor<2xi32>) -> tensor<2x1xi32> {
  %c0_i32 = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg1[%c0], %c0_i32 {in_bounds = [true]} : tensor<2xi32>, vector<2xi32>
  %1 = vector.transfer_write %0, %arg0[%c0, %c0] : vector<2xi32>, tensor<2x1xi32>
  return %1 : tensor<2x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
