func.func @f(%arg0: f32) -> f32 {
  %cst = arith.constant 5.000000e-01 : f32
  %cst_0 = arith.constant 1.000000e+00 : f32
  %0 = arith.addf %arg0, %cst_0 : f32
  %1 = arith.negf %arg0 : f32
  %2 = arith.addf %1, %cst_0 : f32
  %3 = arith.divf %0, %2 : f32
  %4 = math.log %3 : f32
  %5 = arith.mulf %4, %cst : f32
  return %5 : f32
}
