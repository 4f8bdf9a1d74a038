func.func @f(%arg0: i32) -> i32 {
  %c-2_i32 = arith.constant -2 : i32
  %0 = arith.subi %c-2_i32, %arg0 overflow<nuw> : i32
  return %0 : i32
}
