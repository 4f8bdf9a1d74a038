#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<i32>) -> tensor<i32> {
  %0 = ub.poison : i32
  %extracted_slice = tensor.extract_slice %arg0[0] [1] [1] : tensor<2xi32> to tensor<1xi32>
  %padded = tensor.pad %extracted_slice low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %0 : i32
  } : tensor<1xi32> to tensor<2xi32>
  %1 = tensor.empty() : tensor<i32>
  %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction"]} ins(%padded : tensor<2xi32>) outs(%1 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %in : i32
  } -> tensor<i32>
  return %2 : tensor<i32>
}
