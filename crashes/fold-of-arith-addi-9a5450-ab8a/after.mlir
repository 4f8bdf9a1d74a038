func.func @f(%arg0: index, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %0 = ub.poison : tensor<1xi32>
  return %0 : tensor<1xi32>
}
