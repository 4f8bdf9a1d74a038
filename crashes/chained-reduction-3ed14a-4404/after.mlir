func.func @f(%arg0: vector<i32>, %arg1: i32) -> i32 {
  %0 = arith.addi %arg0, %arg0 : vector<i32>
  %1 = vector.reduction <add>, %0, %arg1 : vector<i32> into i32
  return %1 : i32
}
