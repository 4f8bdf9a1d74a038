#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<i32>, %arg1: i32) -> tensor<i32> {
  %0 = tensor.empty() : tensor<i32>
  %c0_i32 = arith.constant 0 : i32
  %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<i32>) -> tensor<i32>
  %2 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%1 : tensor<i32>) attrs =  {root} {
  ^bb0(%out: i32):
    %3 = arith.addi %out, %arg1 : i32
    linalg.yield %3 : i32
  } -> tensor<i32>
  return %2 : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
