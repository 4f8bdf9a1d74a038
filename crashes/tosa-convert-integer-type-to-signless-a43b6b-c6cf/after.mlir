func.func @f(%arg0: tensor<f32>) -> tensor<*xi8> {
  %0 = tosa.cast %arg0 : (tensor<f32>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}
