#map = affine_map<() -> ()>
func.func @f(%arg0: i1, %arg1: tensor<i1>) -> tensor<i1> {
  %false = arith.constant false
  %0 = tensor.empty() : tensor<f32>
  %1:2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} outs(%arg1, %0 : tensor<i1>, tensor<f32>) {
  ^bb0(%out: i1, %out_0: f32):
    %3 = arith.sitofp %arg0 : i1 to f32
    linalg.yield %false, %3 : i1, f32
  } -> (tensor<i1>, tensor<f32>)
  %2 = linalg.generic {indexing_maps = [#map, #map], iterator_types = []} ins(%1#1 : tensor<f32>) outs(%arg1 : tensor<i1>) {
  ^bb0(%in: f32, %out: i1):
    %3 = arith.cmpf oeq, %in, %in : f32
    linalg.yield %3 : i1
  } -> tensor<i1>
  return %2 : tensor<i1>
}
