#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<3xi32>) -> tensor<2xi32> {
  %0 = ub.poison : i32
  %extracted_slice = tensor.extract_slice %arg0[0] [2] [1] : tensor<3xi32> to tensor<2xi32>
  %padded = tensor.pad %extracted_slice low[0] high[1] {
  ^bb0(%arg1: index):
    tensor.yield %0 : i32
  } : tensor<2xi32> to tensor<3xi32>
  %1 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%arg0 : tensor<3xi32>) outs(%padded : tensor<3xi32>) {
  ^bb0(%in: i32, %out: i32):
    %2 = arith.ceildivsi %out, %out : i32
    linalg.yield %2 : i32
  } -> tensor<3xi32>
  %extracted_slice_0 = tensor.extract_slice %1[0] [2] [1] : tensor<3xi32> to tensor<2xi32>
  return %extracted_slice_0 : tensor<2xi32>
}
