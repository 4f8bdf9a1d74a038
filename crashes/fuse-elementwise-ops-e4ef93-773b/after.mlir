#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0 = tensor.empty() : tensor<2xi32>
  %1:2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} outs(%arg0, %0 : tensor<1xi32>, tensor<2xi32>) {
  ^bb0(%out: i32, %out_0: i32):
    %2 = arith.addi %out, %out : i32
    linalg.yield %2, %2 : i32, i32
  } -> (tensor<1xi32>, tensor<2xi32>)
  return %1#1 : tensor<2xi32>
}
