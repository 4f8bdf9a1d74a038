func.func @f(%arg0: tensor<*xi16>) -> tensor<*xi16> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.reshape %arg0, %0 : (tensor<*xi16>, !tosa.shape<2>) -> tensor<*xi16>
  return %1 : tensor<*xi16>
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
