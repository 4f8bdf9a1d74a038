func.func @f(%arg0: tensor<1xindex>, %arg1: vector<1xi1>, %arg2: vector<1xi1>) -> tensor<1xindex> {
  return %arg0 : tensor<1xindex>
}
