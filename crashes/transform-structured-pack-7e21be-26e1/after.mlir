#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = tensor.empty() : tensor<1x2xi32>
  %c0_i32 = arith.constant 0 : i32
  %pack = linalg.pack %arg0 padding_value(%c0_i32 : i32) inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<1xi32> -> tensor<1x2xi32>
  %1 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "reduction"]} ins(%pack : tensor<1x2xi32>) outs(%arg1 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<i32>
  return %1 : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
