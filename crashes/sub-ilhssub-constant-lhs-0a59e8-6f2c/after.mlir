func.func @f(%arg0: index) -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %0 = arith.addi %arg0, %c-9223372036854775808 overflow<nsw> : index
  return %0 : index
}
