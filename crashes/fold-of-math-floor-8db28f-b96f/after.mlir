func.func @f() -> f8E3M4 {
  %cst = arith.constant 0x78 : f8E3M4
  return %cst : f8E3M4
}
