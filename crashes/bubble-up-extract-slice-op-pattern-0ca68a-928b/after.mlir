#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xindex>) -> tensor<1xindex> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[1] [1] [1] : tensor<2xindex> to tensor<1xindex>
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%extracted_slice : tensor<1xindex>) {
  ^bb0(%out: index):
    linalg.yield %c0 : index
  } -> tensor<1xindex>
  return %0 : tensor<1xindex>
}
