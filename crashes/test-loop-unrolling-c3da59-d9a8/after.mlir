func.func @f(%arg0: index) -> index {
  %c2147483645_i32 = arith.constant 2147483645 : i32
  %c-2147483645_i32 = arith.constant -2147483645 : i32
  %c1_i32 = arith.constant 1 : i32
  %c4_i32 = arith.constant 4 : i32
  %0 = scf.for unsigned %arg1 = %c2147483645_i32 to %c-2147483645_i32 step %c4_i32 iter_args(%arg2 = %arg0) -> (index)  : i32 {
    %1 = arith.index_castui %arg1 : i32 to index
    %c1_i32_0 = arith.constant 1 : i32
    %2 = arith.muli %c1_i32, %c1_i32_0 : i32
    %3 = arith.addi %arg1, %2 : i32
    %4 = arith.index_castui %3 : i32 to index
    %c2_i32 = arith.constant 2 : i32
    %5 = arith.muli %c1_i32, %c2_i32 : i32
    %6 = arith.addi %arg1, %5 : i32
    %7 = arith.index_castui %6 : i32 to index
    %c3_i32 = arith.constant 3 : i32
    %8 = arith.muli %c1_i32, %c3_i32 : i32
    %9 = arith.addi %arg1, %8 : i32
    %10 = arith.index_castui %9 : i32 to index
    scf.yield %10 : index
  }
  return %0 : index
}
