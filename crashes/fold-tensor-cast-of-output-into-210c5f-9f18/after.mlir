func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<?xi32> {
  %cast = tensor.cast %arg1 : tensor<1xi32> to tensor<?xi32>
  return %cast : tensor<?xi32>
}
