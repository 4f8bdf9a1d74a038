func.func @f(%arg0: tensor<1x1x1xi1>, %arg1: tensor<1xi1>) -> tensor<1x1x1xi1> {
  %0 = linalg.pooling_ncw_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<1x1x1xi1>, tensor<1xi1>) outs(%arg0 : tensor<1x1x1xi1>) -> tensor<1x1x1xi1>
  return %0 : tensor<1x1x1xi1>
}
