func.func @f(%arg0: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = arith.subi %arg0, %c1 : index
  %1 = arith.divsi %0, %arg0 : index
  %2 = arith.subi %1, %c1 : index
  %3 = arith.muli %2, %arg0 : index
  %4 = arith.addi %arg0, %3 : index
  return %4 : index
}
