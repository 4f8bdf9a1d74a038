func.func @f(%arg0: index, %arg1: index) -> index {
  %c2 = arith.constant 2 : index
  %0 = affine.linearize_index [%arg0, %arg1] by (1) : index
  %1 = arith.addi %0, %c2 overflow<nsw> : index
  return %1 : index
}
