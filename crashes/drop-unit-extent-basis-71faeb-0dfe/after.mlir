func.func @f(%arg0: index) -> index {
  %0:2 = affine.delinearize_index %arg0 into (6, 2) : index, index
  %1 = arith.addi %0#0, %0#0 : index
  return %1 : index
}
