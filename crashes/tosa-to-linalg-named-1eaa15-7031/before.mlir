func.func @f(%arg0: tensor<3x?x?x3x1xi32>, %arg1: tensor<1x1x2x1x1xi32>, %arg2: tensor<2x1x1x1x1xi32>, %arg3: tensor<2xi32>) -> (tensor<3x?x?x2x1xi32>, tensor<?x?x?x3x?xi32>) {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %1 = tosa.conv3d %arg0, %arg1, %0, %0, %0 {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 2>} : (tensor<3x?x?x3x1xi32>, tensor<1x1x2x1x1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3x?x?x2x1xi32>
  %2 = tosa.conv3d %arg0, %arg2, %arg3, %0, %0 {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<3x?x?x3x1xi32>, tensor<2x1x1x1x1xi32>, tensor<2xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?x?x?x3x?xi32>
  return %1, %2 : tensor<3x?x?x2x1xi32>, tensor<?x?x?x3x?xi32>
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
