func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xi8>) -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  return %0 : tensor<f32>
}
