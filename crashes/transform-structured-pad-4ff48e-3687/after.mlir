#map = affine_map<(d0, d1, d2) -> (d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<?x1xindex>) -> tensor<1x1xindex> {
  %cst = arith.constant dense<9> : tensor<1x1xindex>
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %cst low[0, 0] high[9, 8] {
  ^bb0(%arg1: index, %arg2: index):
    tensor.yield %c0 : index
  } : tensor<1x1xindex> to tensor<10x9xindex>
  %c0_0 = arith.constant 0 : index
  %dim = tensor.dim %arg0, %c0_0 : tensor<?x1xindex>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0 : tensor<?x1xindex>) outs(%padded : tensor<10x9xindex>) attrs =  {root} {
  ^bb0(%in: index, %out: index):
    linalg.yield %out : index
  } -> tensor<10x9xindex>
  %extracted_slice = tensor.extract_slice %0[0, 0] [1, 1] [1, 1] : tensor<10x9xindex> to tensor<1x1xindex>
  return %extracted_slice : tensor<1x1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2, 1] {copy_back_op = "none", nofold_flags = [0, 0, 0], padding_dimensions = [0, 1], padding_values = [0 : index, 0 : index, 0 : index]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
    transform.yield 
  }
}
