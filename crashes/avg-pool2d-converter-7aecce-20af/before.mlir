func.func @f(%arg0: tensor<1x2x2x2xf64>) -> tensor<1x1x2x2xf64> {
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf64>
  %0 = tosa.avg_pool2d %arg0, %cst, %cst {acc_type = f32, kernel = array<i64: 3, 1>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x2xf64>, tensor<1xf64>, tensor<1xf64>) -> tensor<1x1x2x2xf64>
  return %0 : tensor<1x1x2x2xf64>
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
