func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = arith.subi %c1, %c0 : index
  %c1_0 = arith.constant 1 : index
  %1 = arith.subi %arg0, %c1_0 : index
  %2 = arith.addi %0, %1 : index
  %3 = arith.divui %2, %arg0 : index
  %c2 = arith.constant 2 : index
  %4 = arith.remsi %3, %c2 : index
  %5 = arith.subi %3, %4 : index
  %6 = arith.muli %5, %arg0 : index
  %7 = arith.addi %c0, %6 : index
  %8 = arith.muli %arg0, %c2 : index
  %9 = scf.for %arg1 = %c0 to %7 step %8 iter_args(%arg2 = %c0) -> (index) {
    %11 = affine.delinearize_index %arg0 into (1) : index
    %12 = affine.delinearize_index %arg0 into (1) : index
    scf.yield %12 : index
  }
  %10 = scf.for %arg1 = %7 to %c1 step %arg0 iter_args(%arg2 = %9) -> (index) {
    %11 = affine.delinearize_index %arg0 into (1) : index
    scf.yield %11 : index
  }
  return %10 : index
}
