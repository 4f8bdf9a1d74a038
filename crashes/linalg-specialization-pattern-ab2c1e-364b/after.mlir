func.func @f(%arg0: tensor<2x2xi32>, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %0 = linalg.matmul ins(%arg1, %arg0 : tensor<1x2xi32>, tensor<2x2xi32>) outs(%arg1 : tensor<1x2xi32>) -> tensor<1x2xi32>
  return %0 : tensor<1x2xi32>
}
