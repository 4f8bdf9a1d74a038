func.func @f(%arg0: i32, %arg1: tensor<2xi32>, %arg2: tensor<i32>) -> tensor<i32> {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %0 = ub.poison : i32
  %1 = vector.transfer_read %arg1[%c0], %0 : tensor<2xi32>, vector<2xi32>
  %2 = ub.poison : i32
  %3 = vector.transfer_read %arg2[], %2 : tensor<i32>, vector<i32>
  %4 = vector.extract %3[] : i32 from vector<i32>
  %5 = arith.addi %4, %arg0 : i32
  %c0_0 = arith.constant 0 : index
  %6 = vector.broadcast %5 : i32 to vector<i32>
  %7 = vector.transfer_write %6, %arg2[] : vector<i32>, tensor<i32>
  return %7 : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.structured.vectorize %0 vector_sizes [2] : !transform.any_op
    transform.yield 
  }
}
