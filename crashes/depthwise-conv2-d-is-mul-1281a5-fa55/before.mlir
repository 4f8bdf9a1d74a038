func.func @f(%arg0: tensor<1xf16>, %arg1: tensor<1x1x1x1xf16>) -> tensor<*xf16> {
  %0 = tosa.depthwise_conv2d %arg1, %arg1, %arg0, %arg0, %arg0 {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf16>, tensor<1x1x1x1xf16>, tensor<1xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<*xf16>
  return %0 : tensor<*xf16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-optional-decompositions))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
