func.func @f(%arg0: index, %arg1: index, %arg2: i32, %arg3: index) {
  %0 = arith.subi %arg1, %arg0 : index
  %c1 = arith.constant 1 : index
  %1 = arith.subi %arg3, %c1 : index
  %2 = arith.addi %0, %1 : index
  %3 = arith.divui %2, %arg3 : index
  %c2 = arith.constant 2 : index
  %4 = arith.remsi %3, %c2 : index
  %5 = arith.subi %3, %4 : index
  %6 = arith.muli %5, %arg3 : index
  %7 = arith.addi %arg0, %6 : index
  %8 = arith.muli %arg3, %c2 : index
  scf.for %arg4 = %arg0 to %7 step %8 {
    %9 = arith.addi %arg2, %arg2 : i32
    %10 = arith.addi %arg2, %arg2 : i32
  }
  scf.for %arg4 = %7 to %arg1 step %arg3 {
    %9 = arith.addi %arg2, %arg2 : i32
  }
  return
}
