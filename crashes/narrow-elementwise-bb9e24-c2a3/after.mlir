func.func @f(%arg0: i32) -> i32 {
  %c127_i8 = arith.constant 127 : i8
  %c127_i32 = arith.constant 127 : i32
  %0 = arith.remui %arg0, %c127_i32 : i32
  %1 = arith.trunci %0 : i32 to i8
  %2 = arith.addi %1, %c127_i8 overflow<nsw> : i8
  %3 = arith.extui %2 : i8 to i32
  return %3 : i32
}
