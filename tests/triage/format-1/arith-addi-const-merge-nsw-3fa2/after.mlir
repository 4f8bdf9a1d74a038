func.func @f(%arg0: i8) -> i8 {
  %c-96_i8 = arith.constant -96 : i8
  %0 = arith.addi %arg0, %c-96_i8 overflow<nsw> : i8
  return %0 : i8
}
