func.func @f(%arg0: tensor<1x1x1xi16>, %arg1: tensor<1xi16>, %arg2: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
  %0 = linalg.pooling_ncw_sum {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%arg0, %arg1 : tensor<1x1x1xi16>, tensor<1xi16>) outs(%arg2 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
}
