func.func @f() -> i32 {
  %c18_i8 = arith.constant 18 : i8
  %c9_i8 = arith.constant 9 : i8
  %0 = arith.shrui %c18_i8, %c9_i8 : i8
  %1 = arith.extui %0 : i8 to i32
  return %1 : i32
}
