func.func @f(%arg0: vector<[2]xi32>) -> vector<[2]xi32> {
  %cst = arith.constant dense<0> : vector<[2]xi32>
  %0 = vector.extract %arg0[0] : i32 from vector<[2]xi32>
  %1 = vector.extract %arg0[0] : i32 from vector<[2]xi32>
  %2 = call @__mlir_math_ipowi_i32(%0, %1) : (i32, i32) -> i32
  %3 = vector.insert %2, %cst [0] : i32 into vector<[2]xi32>
  %4 = vector.extract %arg0[1] : i32 from vector<[2]xi32>
  %5 = vector.extract %arg0[1] : i32 from vector<[2]xi32>
  %6 = call @__mlir_math_ipowi_i32(%4, %5) : (i32, i32) -> i32
  %7 = vector.insert %6, %3 [1] : i32 into vector<[2]xi32>
  return %7 : vector<[2]xi32>
}
func.func private @__mlir_math_ipowi_i32(%arg0: i32, %arg1: i32) -> i32 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %c-1_i32 = arith.constant -1 : i32
  %0 = arith.cmpi eq, %arg1, %c0_i32 : i32
  cf.cond_br %0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  return %c1_i32 : i32
^bb2:  // pred: ^bb0
  %1 = arith.cmpi sle, %arg1, %c0_i32 : i32
  cf.cond_br %1, ^bb3, ^bb12(%c1_i32, %arg0, %arg1 : i32, i32, i32)
^bb3:  // pred: ^bb2
  %2 = arith.cmpi eq, %arg0, %c0_i32 : i32
  cf.cond_br %2, ^bb4, ^bb5
^bb4:  // pred: ^bb3
  %3 = arith.divsi %c1_i32, %c0_i32 : i32
  return %3 : i32
^bb5:  // pred: ^bb3
  %4 = arith.cmpi eq, %arg0, %c1_i32 : i32
  cf.cond_br %4, ^bb6, ^bb7
^bb6:  // pred: ^bb5
  return %c1_i32 : i32
^bb7:  // pred: ^bb5
  %5 = arith.cmpi eq, %arg0, %c-1_i32 : i32
  cf.cond_br %5, ^bb8, ^bb11
^bb8:  // pred: ^bb7
  %6 = arith.andi %arg1, %c1_i32 : i32
  %7 = arith.cmpi ne, %6, %c0_i32 : i32
  cf.cond_br %7, ^bb9, ^bb10
^bb9:  // pred: ^bb8
  return %c-1_i32 : i32
^bb10:  // pred: ^bb8
  return %c1_i32 : i32
^bb11:  // pred: ^bb7
  return %c0_i32 : i32
^bb12(%8: i32, %9: i32, %10: i32):  // 2 preds: ^bb2, ^bb16
  %11 = arith.andi %10, %c1_i32 : i32
  %12 = arith.cmpi ne, %11, %c0_i32 : i32
  cf.cond_br %12, ^bb13, ^bb14(%8 : i32)
^bb13:  // pred: ^bb12
  %13 = arith.muli %8, %9 : i32
  cf.br ^bb14(%13 : i32)
^bb14(%14: i32):  // 2 preds: ^bb12, ^bb13
  %15 = arith.shrui %10, %c1_i32 : i32
  %16 = arith.cmpi eq, %15, %c0_i32 : i32
  cf.cond_br %16, ^bb15, ^bb16
^bb15:  // pred: ^bb14
  return %14 : i32
^bb16:  // pred: ^bb14
  %17 = arith.muli %9, %9 : i32
  cf.br ^bb12(%14, %17, %15 : i32, i32, i32)
}
