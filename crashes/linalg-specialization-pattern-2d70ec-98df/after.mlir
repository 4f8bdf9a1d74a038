func.func @f(%arg0: tensor<1x1xi1>) -> tensor<1x1xi1> {
  %0 = linalg.matmul ins(%arg0, %arg0 : tensor<1x1xi1>, tensor<1x1xi1>) outs(%arg0 : tensor<1x1xi1>) -> tensor<1x1xi1>
  return %0 : tensor<1x1xi1>
}
