#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<2xindex>) -> tensor<2xindex> {
  %0 = tensor.empty() : tensor<1x2xindex>
  %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<2xindex> -> tensor<1x2xindex>
  %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%pack : tensor<1x2xindex>) {
  ^bb0(%out: index):
    %2 = linalg.index 0 : index
    linalg.yield %2 : index
  } -> tensor<1x2xindex>
  %unpack = linalg.unpack %1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<1x2xindex> -> tensor<2xindex>
  return %unpack : tensor<2xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.pack %0 packed_sizes = [2] : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}
