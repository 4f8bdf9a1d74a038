func.func @f(%arg0: index) -> index {
  %c4 = arith.constant 4 : index
  %0 = arith.remsi %arg0, %c4 : index
  %c0 = arith.constant 0 : index
  %1 = arith.cmpi slt, %0, %c0 : index
  %2 = arith.addi %0, %c4 : index
  %3 = arith.select %1, %2, %0 : index
  %c-1 = arith.constant -1 : index
  %4 = arith.muli %3, %c-1 overflow<nsw> : index
  %5 = arith.addi %arg0, %4 : index
  %c4_0 = arith.constant 4 : index
  %c0_1 = arith.constant 0 : index
  %c-1_2 = arith.constant -1 : index
  %6 = arith.cmpi slt, %5, %c0_1 : index
  %7 = arith.subi %c-1_2, %5 : index
  %8 = arith.select %6, %7, %5 : index
  %9 = arith.divsi %8, %c4_0 : index
  %10 = arith.subi %c-1_2, %9 : index
  %11 = arith.select %6, %10, %9 : index
  %c0_3 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %12 = arith.cmpi sle, %11, %c0_3 : index
  %13 = arith.subi %c0_3, %11 : index
  %14 = arith.subi %11, %c1 : index
  %15 = arith.select %12, %13, %14 : index
  %16 = arith.divsi %15, %3 : index
  %17 = arith.subi %c0_3, %16 : index
  %18 = arith.addi %16, %c1 : index
  %19 = arith.select %12, %17, %18 : index
  %c0_4 = arith.constant 0 : index
  %c0_5 = arith.constant 0 : index
  %c4_6 = arith.constant 4 : index
  %20 = arith.remsi %arg0, %c4_6 : index
  %c0_7 = arith.constant 0 : index
  %21 = arith.cmpi slt, %20, %c0_7 : index
  %22 = arith.addi %20, %c4_6 : index
  %23 = arith.select %21, %22, %20 : index
  %c0_8 = arith.constant 0 : index
  %c1_9 = arith.constant 1 : index
  %24 = arith.cmpi sle, %c0_5, %c0_8 : index
  %25 = arith.subi %c0_8, %c0_5 : index
  %26 = arith.subi %c0_5, %c1_9 : index
  %27 = arith.select %24, %25, %26 : index
  %28 = arith.divsi %27, %23 : index
  %29 = arith.subi %c0_8, %28 : index
  %30 = arith.addi %28, %c1_9 : index
  %31 = arith.select %24, %29, %30 : index
  %32 = arith.cmpi sge, %31, %c0_4 : index
  %33 = scf.if %32 -> (index) {
    scf.yield %19 : index
  } else {
    scf.yield %5 : index
  }
  return %33 : index
}
