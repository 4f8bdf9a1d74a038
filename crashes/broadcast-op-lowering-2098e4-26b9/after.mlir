func.func @f(%arg0: vector<i32>) -> vector<[1]x1xi32> {
  %0 = ub.poison : vector<[1]xi32>
  %1 = vector.shape_cast %0 : vector<[1]xi32> to vector<[1]x1xi32>
  %2 = vector.extract %arg0[] : i32 from vector<i32>
  %3 = vector.broadcast %2 : i32 to vector<1xi32>
  %4 = vector.insert %3, %1 [0] : vector<1xi32> into vector<[1]x1xi32>
  return %4 : vector<[1]x1xi32>
}
