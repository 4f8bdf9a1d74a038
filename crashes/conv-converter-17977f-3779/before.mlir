func.func @f(%arg0: tensor<1x1x1x1x1xf32>) -> tensor<*xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
  %0 = tosa.conv3d %arg0, %arg0, %cst, %cst, %cst {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x1x1x1x1xf32>, tensor<1x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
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
