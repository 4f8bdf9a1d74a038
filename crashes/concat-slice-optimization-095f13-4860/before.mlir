func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<3xi32>) -> tensor<4xi32> {
  %0 = tosa.const_shape  {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.concat %arg0, %arg1 {axis = 0 : i32} : (tensor<2xi32>, tensor<3xi32>) -> tensor<5xi32>
  %3 = tosa.slice %2, %1, %0 : (tensor<5xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi32>
  return %3 : tensor<4xi32>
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
