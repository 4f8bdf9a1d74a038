#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %0:2 = linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg0 : tensor<1xi32>) outs(%arg0, %arg1 : tensor<1xi32>, tensor<2xi32>) {
  ^bb0(%in: i32, %out: i32, %out_0: i32):
    %1 = arith.addi %out, %in : i32
    linalg.yield %1, %1 : i32, i32
  } -> (tensor<1xi32>, tensor<2xi32>)
  return %0#1 : tensor<2xi32>
}
