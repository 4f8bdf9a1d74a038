func.func @f(%arg0: vector<[1]x1xi32>, %arg1: vector<1xi32>) -> vector<[1]x1xi32> {
  %0 = vector.broadcast %arg1 : vector<1xi32> to vector<[1]x1xi32>
  return %0 : vector<[1]x1xi32>
}
