func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = arith.addi %arg1, %arg1 overflow<nsw> : index
  %1 = arith.addi %0, %arg0 overflow<nsw> : index
  return %1 : index
}
