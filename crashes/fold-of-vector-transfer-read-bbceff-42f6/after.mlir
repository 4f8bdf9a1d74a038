func.func @f(%arg0: tensor<2x1xi32>, %arg1: vector<2xi32>, %arg2: i32) -> vector<2xi32> {
  return %arg1 : vector<2xi32>
}
