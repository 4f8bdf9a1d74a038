#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x2x1xindex>) -> tensor<1x1x1xindex> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 1, 0] [1, 1, 1] [1, 1, 1] : tensor<1x2x1xindex> to tensor<1x1x1xindex>
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%extracted_slice : tensor<1x1x1xindex>) {
  ^bb0(%out: index):
    linalg.yield %c0 : index
  } -> tensor<1x1x1xindex>
  return %0 : tensor<1x1x1xindex>
}
