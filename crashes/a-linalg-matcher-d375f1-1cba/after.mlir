func.func @f(%arg0: tensor<1x3xi32>, %arg1: tensor<1x2xi32>, %arg2: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.conv_2d ins(%arg0, %arg1 : tensor<1x3xi32>, tensor<1x2xi32>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
