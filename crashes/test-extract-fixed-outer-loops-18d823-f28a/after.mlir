func.func @f() {
  %c1 = arith.constant 1 : index
  %0 = arith.subi %c1, %c1 : index
  %c1_0 = arith.constant 1 : index
  %1 = arith.subi %c1, %c1_0 : index
  %2 = arith.addi %0, %1 : index
  %3 = arith.divui %2, %c1 : index
  %c1_1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %4 = arith.addi %3, %c1_1 : index
  %5 = arith.divui %4, %c2 : index
  %6 = arith.muli %c1, %5 : index
  scf.for %arg0 = %c1 to %c1 step %6 {
    %7 = arith.addi %arg0, %6 : index
    %8 = arith.minsi %c1, %7 : index
    scf.for %arg1 = %arg0 to %8 step %c1 {
    }
  }
  return
}
