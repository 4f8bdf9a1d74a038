#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<i32>) -> tensor<2xi32> {
  %0 = tensor.empty() : tensor<2xi32>
  %1:2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} outs(%arg1, %0 : tensor<i32>, tensor<2xi32>) {
  ^bb0(%out: i32, %out_0: i32):
    %2 = arith.addi %out, %out : i32
    linalg.yield %2, %2 : i32, i32
  } -> (tensor<i32>, tensor<2xi32>)
  return %1#1 : tensor<2xi32>
}
