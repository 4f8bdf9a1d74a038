func.func @f(%arg0: index, %arg1: index) -> index {
  %c1 = arith.constant 1 : index
  %c1_0 = arith.constant 1 : index
  %0 = arith.muli %arg0, %c1_0 overflow<nsw> : index
  %1 = arith.muli %arg0, %c1 overflow<nsw> : index
  %2 = arith.addi %0, %1 overflow<nsw> : index
  %3 = arith.addi %2, %arg1 overflow<nsw> : index
  return %3 : index
}
