func.func @f() -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  return %c-1_i8 : i8
}
