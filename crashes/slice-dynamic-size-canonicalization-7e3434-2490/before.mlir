func.func @f(%arg0: tensor<*xi1>) -> tensor<*xi1> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %1 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = tosa.slice %arg0, %1, %0 : (tensor<*xi1>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xi1>
  return %2 : tensor<*xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
