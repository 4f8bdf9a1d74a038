func.func @f() -> f32 {
  %cst = arith.constant 0x7FC00000 : f32
  return %cst : f32
}
