func.func @f(%arg0: i32, %arg1: vector<[1]xi32>) -> i32 {
  %0 = vector.extract %arg1[0] : i32 from vector<[1]xi32>
  %1 = arith.maxui %arg0, %0 : i32
  return %1 : i32
}
