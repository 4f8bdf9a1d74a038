#map = affine_map<(d0, d1, d2) -> (d1, d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<1x3xindex>, %arg1: tensor<index>) -> tensor<index> {
  %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [1, 3, 1] : tensor<1x3xindex> into tensor<1x3x1xindex>
  %0 = tensor.empty() : tensor<3xindex>
  %c0 = arith.constant 0 : index
  %1 = linalg.fill ins(%c0 : index) outs(%0 : tensor<3xindex>) -> tensor<3xindex>
  %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%expanded : tensor<1x3x1xindex>) outs(%1 : tensor<3xindex>) {
  ^bb0(%in: index, %out: index):
    %4 = linalg.index 0 : index
    %5 = arith.addi %out, %4 : index
    linalg.yield %5 : index
  } -> tensor<3xindex>
  %3 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["reduction"]} ins(%2 : tensor<3xindex>) outs(%arg1 : tensor<index>) {
  ^bb0(%in: index, %out: index):
    %4 = arith.addi %in, %out : index
    linalg.yield %4 : index
  } -> tensor<index>
  return %3 : tensor<index>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 3 : i64} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
