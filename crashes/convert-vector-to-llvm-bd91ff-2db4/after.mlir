func.func @f(%arg0: memref<i32>, %arg1: vector<1x1xi32>) -> vector<1x1xi32> {
  %0 = ub.poison : vector<1x1xi32>
  return %0 : vector<1x1xi32>
}
