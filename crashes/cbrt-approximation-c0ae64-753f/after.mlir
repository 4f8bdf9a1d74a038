func.func @f(%arg0: f32) -> f32 {
  %c2_i32 = arith.constant 2 : i32
  %c4_i32 = arith.constant 4 : i32
  %c8_i32 = arith.constant 8 : i32
  %c709965728_i32 = arith.constant 709965728 : i32
  %cst = arith.constant 0.333333343 : f32
  %cst_0 = arith.constant 2.000000e+00 : f32
  %cst_1 = arith.constant 0.000000e+00 : f32
  %0 = math.absf %arg0 : f32
  %1 = arith.bitcast %0 : f32 to i32
  %2 = arith.shrsi %1, %c2_i32 : i32
  %3 = arith.shrsi %1, %c4_i32 : i32
  %4 = arith.addi %2, %3 : i32
  %5 = arith.shrsi %4, %c4_i32 : i32
  %6 = arith.addi %4, %5 : i32
  %7 = arith.shrsi %6, %c8_i32 : i32
  %8 = arith.addi %6, %7 : i32
  %9 = arith.addi %8, %c709965728_i32 : i32
  %10 = arith.bitcast %9 : i32 to f32
  %11 = arith.mulf %10, %10 : f32
  %12 = arith.mulf %10, %cst_0 : f32
  %13 = arith.divf %0, %11 : f32
  %14 = arith.addf %12, %13 : f32
  %15 = arith.mulf %14, %cst : f32
  %16 = arith.mulf %15, %15 : f32
  %17 = arith.mulf %15, %cst_0 : f32
  %18 = arith.divf %0, %16 : f32
  %19 = arith.addf %17, %18 : f32
  %20 = arith.mulf %19, %cst : f32
  %21 = arith.cmpf oeq, %0, %cst_1 : f32
  %22 = arith.select %21, %cst_1, %20 : f32
  %23 = math.copysign %22, %arg0 : f32
  return %23 : f32
}
