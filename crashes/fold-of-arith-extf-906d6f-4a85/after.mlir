func.func @f() -> f32 {
  %cst = arith.constant 0x7F800000 : f32
  return %cst : f32
}
