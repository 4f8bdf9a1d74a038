#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<i32>) -> tensor<i32> {
  %c0_i32 = arith.constant 0 : i32
  %0 = tensor.empty() : tensor<i32>
  %1:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} outs(%arg0, %0 : tensor<i32>, tensor<i32>) {
  ^bb0(%out: i32, %out_0: i32):
    %3 = arith.addi %out, %out : i32
    linalg.yield %c0_i32, %3 : i32, i32
  } -> (tensor<i32>, tensor<i32>)
  %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%1#1 : tensor<i32>) outs(%arg0 : tensor<i32>) {
  ^bb0(%in: i32, %out: i32):
    %3 = arith.addi %in, %in : i32
    linalg.yield %3 : i32
  } -> tensor<i32>
  return %2 : tensor<i32>
}
