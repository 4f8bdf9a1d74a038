func.func @f(%arg0: i25) -> i25 {
  %c25_i25 = arith.constant 25 : i25
  %c16777215_i25 = arith.constant 16777215 : i25
  %c1_i25 = arith.constant 1 : i25
  %c4194303_i25 = arith.constant 4194303 : i25
  %c3_i25 = arith.constant 3 : i25
  %c524287_i25 = arith.constant 524287 : i25
  %c6_i25 = arith.constant 6 : i25
  %c0_i25 = arith.constant 0 : i25
  %c12_i25 = arith.constant 12 : i25
  %c8191_i25 = arith.constant 8191 : i25
  %0 = arith.cmpi ule, %arg0, %c8191_i25 : i25
  %1 = arith.shli %arg0, %c12_i25 : i25
  %2 = arith.select %0, %1, %arg0 : i25
  %3 = arith.select %0, %c12_i25, %c0_i25 : i25
  %4 = arith.cmpi ule, %2, %c524287_i25 : i25
  %5 = arith.addi %3, %c6_i25 : i25
  %6 = arith.shli %2, %c6_i25 : i25
  %7 = arith.select %4, %6, %2 : i25
  %8 = arith.select %4, %5, %3 : i25
  %9 = arith.cmpi ule, %7, %c4194303_i25 : i25
  %10 = arith.addi %8, %c3_i25 : i25
  %11 = arith.shli %7, %c3_i25 : i25
  %12 = arith.select %9, %11, %7 : i25
  %13 = arith.select %9, %10, %8 : i25
  %14 = arith.cmpi ule, %12, %c16777215_i25 : i25
  %15 = arith.addi %13, %c1_i25 : i25
  %16 = arith.select %14, %15, %13 : i25
  %17 = arith.cmpi eq, %arg0, %c0_i25 : i25
  %18 = arith.select %17, %c25_i25, %16 : i25
  return %18 : i25
}
