func.func @f(%arg0: tensor<1xf16>, %arg1: tensor<1x1x1xf16>) -> tensor<*xf16> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<6xindex>} : () -> !tosa.shape<6>
  %1 = tosa.pad %arg1, %0, %arg0 : (tensor<1x1x1xf16>, !tosa.shape<6>, tensor<1xf16>) -> tensor<*xf16>
  return %1 : tensor<*xf16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(tosa-to-tensor)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
