func.func @f(%arg0: vector<[1]xi32>, %arg1: i32) -> i32 {
  %0 = vector.extract %arg0[0] : i32 from vector<[1]xi32>
  %1 = arith.addi %0, %arg1 : i32
  return %1 : i32
}
