func.func @f(%arg0: vector<2xi32>) -> vector<2xi32> {
  %0 = vector.extract %arg0[0] : i32 from vector<2xi32>
  %1 = vector.extract %arg0[1] : i32 from vector<2xi32>
  %2 = vector.extract %arg0[0] : i32 from vector<2xi32>
  %c0_i32 = arith.constant 0 : i32
  %c32_i32 = arith.constant 32 : i32
  %3 = arith.cmpi uge, %2, %c32_i32 : i32
  %4 = arith.shli %0, %2 : i32
  %5 = arith.select %3, %c0_i32, %4 : i32
  %6 = arith.select %3, %c32_i32, %2 : i32
  %7 = arith.subi %c32_i32, %6 : i32
  %8 = arith.shrui %0, %7 : i32
  %9 = arith.subi %2, %c32_i32 : i32
  %10 = arith.shli %0, %9 : i32
  %11 = arith.shli %1, %2 : i32
  %12 = arith.select %3, %c0_i32, %11 : i32
  %13 = arith.select %3, %10, %8 : i32
  %14 = arith.ori %13, %12 : i32
  %cst = arith.constant dense<0> : vector<2xi32>
  %15 = vector.insert %5, %cst [0] : i32 into vector<2xi32>
  %16 = vector.insert %14, %15 [1] : i32 into vector<2xi32>
  return %16 : vector<2xi32>
}
