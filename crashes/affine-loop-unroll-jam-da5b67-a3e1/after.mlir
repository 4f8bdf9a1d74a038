func.func @f(%arg0: index) -> index {
  %0 = arith.addi %arg0, %arg0 : index
  %1 = arith.addi %arg0, %arg0 : index
  %2 = arith.addi %arg0, %arg0 : index
  %3 = arith.addi %arg0, %arg0 : index
  %4 = arith.addi %0, %3 : index
  %5 = arith.addi %4, %2 : index
  %6 = arith.addi %5, %1 : index
  %7 = affine.for %arg1 = 4 to 6 iter_args(%arg2 = %6) -> (index) {
    %8 = arith.addi %arg2, %arg0 : index
    affine.yield %8 : index
  }
  return %7 : index
}
