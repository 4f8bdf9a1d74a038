func.func @f(%arg0: vector<2x1xi32>, %arg1: vector<3x2xi32>) -> vector<2x2xi32> {
  %0 = vector.shape_cast %arg0 : vector<2x1xi32> to vector<2xi32>
  %1 = vector.shuffle %0, %0 [0, 1, 1, 2] : vector<2xi32>, vector<2xi32>
  %2 = vector.shape_cast %1 : vector<4xi32> to vector<2x2xi32>
  return %2 : vector<2x2xi32>
}
