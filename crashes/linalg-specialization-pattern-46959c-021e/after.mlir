func.func @f(%arg0: tensor<1x1xi16>, %arg1: tensor<1x1xf16>) -> tensor<1x1xf16> {
  %0 = linalg.matmul ins(%arg1, %arg0 : tensor<1x1xf16>, tensor<1x1xi16>) outs(%arg1 : tensor<1x1xf16>) -> tensor<1x1xf16>
  return %0 : tensor<1x1xf16>
}
