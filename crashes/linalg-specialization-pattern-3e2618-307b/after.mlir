func.func @f(%arg0: tensor<1x1xi8>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.matmul ins(%arg0, %arg0 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}
