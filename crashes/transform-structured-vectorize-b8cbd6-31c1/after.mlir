func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = ub.poison : i32
  %1 = vector.create_mask %c1 : vector<2xi1>
  %2 = vector.mask %1 { vector.transfer_read %arg0[%c0], %0 {in_bounds = [true]} : tensor<1xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  %3 = arith.divui %2, %2 : vector<2xi32>
  %c0_0 = arith.constant 0 : index
  %4 = vector.mask %1 { vector.transfer_write %3, %arg0[%c0_0] {in_bounds = [true]} : vector<2xi32>, tensor<1xi32> } : vector<2xi1> -> tensor<1xi32>
  return %4 : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [2] : !transform.any_op
    transform.yield 
  }
}
