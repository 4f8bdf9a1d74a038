func.func @f(%arg0: f32, %arg1: tensor<f32>) -> tensor<2xf32> {
  %expanded = tensor.expand_shape %arg1 [] output_shape [1] : tensor<f32> into tensor<2xf32>
  return %expanded : tensor<2xf32>
}
