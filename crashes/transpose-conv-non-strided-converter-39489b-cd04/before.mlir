func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1x1x1x1xi32>) -> tensor<*xi32> {
  %0 = tosa.transpose_conv2d %arg1, %arg1, %arg0, %arg0, %arg0 {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xi32>, tensor<1x1x1x1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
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
