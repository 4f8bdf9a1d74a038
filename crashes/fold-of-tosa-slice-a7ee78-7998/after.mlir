"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>) -> tensor<1x5x5x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x3x2x1xf32>, %arg1: tensor<1x1x1x1xf32>, %arg2: tensor<1xf32>):
    %0 = "tosa.const"() <{values = dense<1.401300e-45> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.depthwise_conv2d"(%arg0, %arg1, %arg2, %arg2, %0) <{acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 2>, stride = array<i64: 1, 1>}> : (tensor<1x3x2x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x1xf32>
    "func.return"(%1) : (tensor<1x5x5x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()