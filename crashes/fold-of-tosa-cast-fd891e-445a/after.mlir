func.func @f() -> tensor<f32> {
  %0 = "tosa.const"() <{values = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
  return %0 : tensor<f32>
}
