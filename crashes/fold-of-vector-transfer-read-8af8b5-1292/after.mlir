func.func @f(%arg0: tensor<1x1x1xindex>, %arg1: vector<1xi1>, %arg2: vector<1xindex>, %arg3: index) -> vector<1xindex> {
  return %arg2 : vector<1xindex>
}
