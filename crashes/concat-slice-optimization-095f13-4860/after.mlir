func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<3xi32>) -> tensor<4xi32> {
  %0 = tosa.const_shape  {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %1 = tosa.const_shape  {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
  %2 = tosa.slice %arg0, %0, %1 : (tensor<2xi32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi32>
  return %2 : tensor<4xi32>
}
