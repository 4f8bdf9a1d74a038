func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<2xindex>) -> tensor<1xindex> {
  %cst = arith.constant dense<[0, 1]> : vector<2xindex>
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %cst, %arg0[%c0] {in_bounds = [true]} : vector<2xindex>, tensor<1xindex>
  return %0 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
