#map = affine_map<(d0, d1, d2, d3) -> (d2 * 5 + d3, d0)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2 * 5 + d3, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map3 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d1, d2)>
func.func @f(%arg0: tensor<5x?xi32>, %arg1: tensor<?x1xi32>, %arg2: tensor<5x1xi32>) -> tensor<?x1xi32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg1, %c0 : tensor<?x1xi32>
  %0 = tensor.empty(%dim) : tensor<1x?x1xi32>
  %c0_i32 = arith.constant 0 : i32
  %1 = linalg.fill ins(%c0_i32 : i32) outs(%0 : tensor<1x?x1xi32>) -> tensor<1x?x1xi32>
  %2 = tensor.empty() : tensor<1x5xi1>
  %3 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map3], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg2, %2 : tensor<5x?xi32>, tensor<5x1xi32>, tensor<1x5xi1>) outs(%1 : tensor<1x?x1xi32>) {
  ^bb0(%in: i32, %in_0: i32, %in_1: i1, %out: i32):
    %5 = arith.addi %in, %out : i32
    linalg.yield %5 : i32
  } -> tensor<1x?x1xi32>
  %4 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["reduction", "parallel", "parallel"]} ins(%3 : tensor<1x?x1xi32>) outs(%arg1 : tensor<?x1xi32>) {
  ^bb0(%in: i32, %out: i32):
    %5 = arith.addi %in, %out : i32
    linalg.yield %5 : i32
  } -> tensor<?x1xi32>
  return %4 : tensor<?x1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %init_or_alloc_op, %fill_op, %split_linalg_op, %combining_linalg_op = transform.structured.split_reduction %0 {split_factor = 5 : i64, use_scaling_algorithm} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
