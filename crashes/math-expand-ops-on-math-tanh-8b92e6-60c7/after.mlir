func.func @f(%arg0: f32) -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %cst_0 = arith.constant 1.000000e+00 : f32
  %cst_1 = arith.constant -2.000000e+00 : f32
  %0 = arith.cmpf olt, %arg0, %cst : f32
  %1 = arith.uitofp %0 : i1 to f32
  %2 = arith.mulf %1, %cst_1 : f32
  %3 = arith.addf %2, %cst_0 : f32
  %4 = arith.mulf %3, %arg0 : f32
  %5 = arith.mulf %4, %cst_1 : f32
  %6 = math.exp %5 : f32
  %7 = arith.subf %cst_0, %6 : f32
  %8 = arith.addf %6, %cst_0 : f32
  %9 = arith.divf %7, %8 : f32
  %10 = arith.mulf %3, %9 : f32
  return %10 : f32
}
