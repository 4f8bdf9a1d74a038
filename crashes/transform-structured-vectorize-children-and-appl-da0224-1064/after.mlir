func.func @f(%arg0: tensor<1x1xindex>, %arg1: tensor<1xindex>) -> tensor<1xindex> {
  %0 = ub.poison : index
  %c0 = arith.constant 0 : index
  %cst = arith.constant dense<0> : vector<1x1xindex>
  %1 = vector.transfer_read %arg1[%c0], %0 {in_bounds = [true]} : tensor<1xindex>, vector<1xindex>
  %2 = vector.multi_reduction <add>, %cst, %1 [1] : vector<1x1xindex> to vector<1xindex>
  %3 = vector.transfer_write %2, %arg1[%c0] {in_bounds = [true]} : vector<1xindex>, tensor<1xindex>
  return %3 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
