func.func @f(%arg0: tensor<?xf32>, %arg1: index, %arg2: tensor<2xf32>, %arg3: f32) -> tensor<2xf32> {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = vector.broadcast %arg3 : f32 to vector<f32>
  %1 = vector.transfer_write %0, %arg2[%arg1] : vector<f32>, tensor<2xf32>
  %2 = vector.transfer_read %arg0[%c0], %arg3 : tensor<?xf32>, vector<2xf32>
  %3 = vector.transfer_write %2, %1[%c1] {in_bounds = [true]} : vector<2xf32>, tensor<2xf32>
  return %3 : tensor<2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
