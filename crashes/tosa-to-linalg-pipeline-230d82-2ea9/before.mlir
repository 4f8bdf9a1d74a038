func.func @f(%arg0: tensor<3x3x1x3xf32>) -> tensor<3x2x1x3xf32> {
  %0 = tosa.max_pool2d %arg0 {kernel = array<i64: 3, 1>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<3x3x1x3xf32>) -> tensor<3x2x1x3xf32>
  return %0 : tensor<3x2x1x3xf32>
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
