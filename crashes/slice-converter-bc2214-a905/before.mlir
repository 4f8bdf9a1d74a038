func.func @f(%arg0: tensor<2xui8>) -> tensor<1xui8> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.slice %arg0, %0, %0 : (tensor<2xui8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xui8>
  return %1 : tensor<1xui8>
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
