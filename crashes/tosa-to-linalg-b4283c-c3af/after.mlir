#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<ui8>) -> tensor<i32> {
  %0 = builtin.unrealized_conversion_cast %arg0 : tensor<ui8> to tensor<i8>
  %1 = tensor.empty() : tensor<i32>
  %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%0 : tensor<i8>) outs(%1 : tensor<i32>) {
  ^bb0(%in: i8, %out: i32):
    %3 = arith.extsi %in : i8 to i32
    linalg.yield %3 : i32
  } -> tensor<i32>
  return %2 : tensor<i32>
}
