func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>) -> tensor<1xf32> {
  %0 = ub.poison : tensor<1xf32>
  return %0 : tensor<1xf32>
}
