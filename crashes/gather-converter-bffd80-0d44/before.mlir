func.func @f(%arg0: tensor<1x?xi32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %0 = tosa.gather %arg1, %arg0 : (tensor<1x1x1xf32>, tensor<1x?xi32>) -> tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
