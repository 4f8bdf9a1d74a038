#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<ui32>) -> tensor<ui32> {
  %0 = builtin.unrealized_conversion_cast %arg0 : tensor<ui32> to tensor<i32>
  %1 = tensor.empty() : tensor<i32>
  %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%0 : tensor<i32>) outs(%1 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %4 = arith.maxui %c0_i32, %in : i32
    %5 = arith.minui %c0_i32_0, %4 : i32
    linalg.yield %5 : i32
  } -> tensor<i32>
  %3 = builtin.unrealized_conversion_cast %2 : tensor<i32> to tensor<ui32>
  return %3 : tensor<ui32>
}
