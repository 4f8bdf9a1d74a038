func.func @f(%arg0: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.addi %c0_i32, %arg0 : i32
  %1 = arith.addi %c1_i32, %arg0 : i32
  %2 = scf.for %arg1 = %0 to %1 step %c1_i32 iter_args(%arg2 = %c0_i32) -> (i32)  : i32 {
    scf.yield %arg1 : i32
  }
  return %2 : i32
}
