func.func @f(%arg0: vector<2x[8]xi32>) -> i32 {
  %0 = vector.extract %arg0[0, 4] : i32 from vector<2x[8]xi32>
  return %0 : i32
}
