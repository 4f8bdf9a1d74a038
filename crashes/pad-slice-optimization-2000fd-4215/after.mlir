func.func @f(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<2xi32> {
  return %arg0 : tensor<2xi32>
}
