#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<1xf32>) -> tensor<*xf32> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tensor.empty() : tensor<2x1xf32>
  %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<1xf32>) outs(%1 : tensor<2x1xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2x1xf32>
  %3 = tosa.const_shape  {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %4 = tosa.reshape %2, %3 : (tensor<2x1xf32>, !tosa.shape<0>) -> tensor<*xf32>
  return %4 : tensor<*xf32>
}
