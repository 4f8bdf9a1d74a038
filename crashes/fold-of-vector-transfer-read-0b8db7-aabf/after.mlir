func.func @f(%arg0: tensor<1xi32>, %arg1: index, %arg2: i32, %arg3: vector<1xi1>, %arg4: vector<1xi32>) -> vector<1xi32> {
  return %arg4 : vector<1xi32>
}
