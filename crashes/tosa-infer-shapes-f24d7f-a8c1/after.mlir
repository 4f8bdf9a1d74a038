func.func @f(%arg0: tensor<1x1x1x?xf32>, %arg1: tensor<1xf32>, %arg2: tensor<2x1x?x1xf32>) -> tensor<1x1x1x?xf32> {
  %0 = tosa.depthwise_conv2d %arg0, %arg2, %arg1, %arg1, %arg1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x?xf32>, tensor<2x1x?x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  %cast = tensor.cast %0 : tensor<1x1x1x1xf32> to tensor<1x1x1x?xf32>
  return %cast : tensor<1x1x1x?xf32>
}
