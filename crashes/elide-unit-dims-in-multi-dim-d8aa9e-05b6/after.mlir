func.func @f(%arg0: i32, %arg1: vector<1xi32>, %arg2: vector<1xi1>) -> i32 {
  %0 = vector.extract %arg2[0] : i1 from vector<1xi1>
  %1 = vector.extract %arg1[0] : i32 from vector<1xi32>
  %2 = arith.addi %arg0, %1 : i32
  %3 = arith.select %0, %2, %1 : i32
  return %3 : i32
}
