func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2x2x3x3x3xf32>, %arg2: tensor<3x3x4x2x3xf32>) -> tensor<3x2x2x1x?xf32> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.conv3d %arg2, %arg1, %arg0, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 1, 0, 1>, stride = array<i64: 1, 2, 1>} : (tensor<3x3x4x2x3xf32>, tensor<2x2x3x3x3xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x2x2x1x?xf32>
  return %1 : tensor<3x2x2x1x?xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg-named))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
