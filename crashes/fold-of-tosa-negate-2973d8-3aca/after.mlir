func.func @f(%arg0: tensor<1xi16>) -> tensor<1xi16> {
  return %arg0 : tensor<1xi16>
}
