func.func @f(%arg0: index, %arg1: index) -> index {
  %c1 = arith.constant 1 : index
  return %c1 : index
}
