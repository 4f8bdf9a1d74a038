func.func @f() -> f6E2M3FN {
  %cst = arith.constant 0.000000e+00 : f6E2M3FN
  return %cst : f6E2M3FN
}
