func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %cst_0 = arith.constant 0x7FC00000 : f32
  %0 = math.atan2 %cst_0, %cst_0 : f32
  return %0 : f32
}
