func.func @f(%arg0: tensor<2x2x3x1xf16>, %arg1: tensor<2xf16>, %arg2: tensor<2x1x1x1xf16>) -> tensor<2x1x1x2xf16> {
  %0 = tosa.const_shape  {values = dense<[2, 1, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = tosa.const_shape  {values = dense<[0, -2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = tosa.resize %arg2, %0, %1, %2 {mode = NEAREST_NEIGHBOR} : (tensor<2x1x1x1xf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf16>
  %cst = arith.constant dense<0.000000e+00> : tensor<1xf16>
  %4 = tosa.conv2d %3, %arg0, %arg1, %cst, %cst {acc_type = f16, dilation = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 3>, stride = array<i64: 1, 1>} : (tensor<*xf16>, tensor<2x2x3x1xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<2x1x1x2xf16>
  return %4 : tensor<2x1x1x2xf16>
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
