func.func @f(%arg0: tensor<1xf32>) -> tensor<1xf32> {
  %0 = tosa.const_shape  {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.tile %arg0, %0 : (tensor<1xf32>, !tosa.shape<1>) -> tensor<1xf32>
  return %1 : tensor<1xf32>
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
