func.func @f(%arg0: i32) -> i32 {
  %c-1954180122_i32 = arith.constant -1954180122 : i32
  %0 = arith.addi %arg0, %c-1954180122_i32 overflow<nsw> : i32
  return %0 : i32
}
