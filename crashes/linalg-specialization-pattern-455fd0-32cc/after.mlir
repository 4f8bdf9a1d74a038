func.func @f(%arg0: tensor<1x1xi16>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.matmul ins(%arg1, %arg0 : tensor<1x1xi32>, tensor<1x1xi16>) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
