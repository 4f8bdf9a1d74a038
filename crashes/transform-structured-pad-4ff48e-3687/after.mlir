#map = affine_map<()[s0, s1] -> (s0 - s1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x?x1xindex>) -> tensor<1x1x1xindex> {
  %cst = arith.constant dense<9> : tensor<1x1x1xindex>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c1 : tensor<1x?x1xindex>
  %c1_0 = arith.constant 1 : index
  %dim_1 = tensor.dim %arg0, %c1_0 : tensor<1x?x1xindex>
  %0 = affine.apply #map()[%dim, %dim_1]
  %padded = tensor.pad %arg0 low[0, 0, 0] high[1, %0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index):
    tensor.yield %c0 : index
  } : tensor<1x?x1xindex> to tensor<2x?x1xindex>
  %c0_2 = arith.constant 0 : index
  %padded_3 = tensor.pad %cst low[0, 0, 0] high[9, 8, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index):
    tensor.yield %c0_2 : index
  } : tensor<1x1x1xindex> to tensor<10x9x1xindex>
  %c1_4 = arith.constant 1 : index
  %dim_5 = tensor.dim %arg0, %c1_4 : tensor<1x?x1xindex>
  %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%padded : tensor<2x?x1xindex>) outs(%padded_3 : tensor<10x9x1xindex>) attrs =  {root} {
  ^bb0(%in: index, %out: index):
    linalg.yield %out : index
  } -> tensor<10x9x1xindex>
  %extracted_slice = tensor.extract_slice %1[0, 0, 0] [1, 1, 1] [1, 1, 1] : tensor<10x9x1xindex> to tensor<1x1x1xindex>
  return %extracted_slice : tensor<1x1x1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2, 1] {copy_back_op = "none", nofold_flags = [0, 0, 0], padding_dimensions = [0, 1], padding_values = [0 : index, 0 : index, 0 : index]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
