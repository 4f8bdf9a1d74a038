#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<4x2x3xindex>) -> tensor<4x1x3xindex> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 1, 0] [4, 1, 3] [1, 1, 1] : tensor<4x2x3xindex> to tensor<4x1x3xindex>
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%extracted_slice : tensor<4x1x3xindex>) {
  ^bb0(%out: index):
    linalg.yield %c0 : index
  } -> tensor<4x1x3xindex>
  return %0 : tensor<4x1x3xindex>
}
