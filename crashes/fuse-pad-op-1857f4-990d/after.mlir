#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xi32>, %arg1: i32) -> tensor<4xi32> {
  %0 = tensor.empty() : tensor<4xi32>
  %1 = linalg.fill ins(%arg1 : i32) outs(%0 : tensor<4xi32>) -> tensor<4xi32>
  %extracted_slice = tensor.extract_slice %1[1] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %2 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%extracted_slice : tensor<2xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<2xi32>
  %inserted_slice = tensor.insert_slice %2 into %1[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %inserted_slice : tensor<4xi32>
}
