func.func @f(%arg0: f32, %arg1: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1x4xf32>
  return %cst : tensor<1x4xf32>
}
