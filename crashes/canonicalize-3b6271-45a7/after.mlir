func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  return %c0 : index
}
