func.func @f(%arg0: tensor<3x3x1x3xf32>) -> tensor<3x2x1x3xf32> {
  %cst = arith.constant -3.40282347E+38 : f32
  %padded = tensor.pad %arg0 low[0, 0, 0, 0] high[0, 1, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    tensor.yield %cst : f32
  } : tensor<3x3x1x3xf32> to tensor<3x4x1x3xf32>
  %cst_0 = arith.constant -3.40282347E+38 : f32
  %0 = tensor.empty() : tensor<3x2x1x3xf32>
  %1 = linalg.fill ins(%cst_0 : f32) outs(%0 : tensor<3x2x1x3xf32>) -> tensor<3x2x1x3xf32>
  %2 = tensor.empty() : tensor<3x1xf32>
  %3 = linalg.pooling_nhwc_max {dilations = dense<1> : vector<2xi64>, strides = dense<1> : vector<2xi64>} ins(%padded, %2 : tensor<3x4x1x3xf32>, tensor<3x1xf32>) outs(%1 : tensor<3x2x1x3xf32>) -> tensor<3x2x1x3xf32>
  return %3 : tensor<3x2x1x3xf32>
}
