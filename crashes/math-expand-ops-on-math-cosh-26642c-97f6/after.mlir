func.func @f(%arg0: f6E3M2FN) -> f6E3M2FN {
  %cst = arith.constant 5.000000e-01 : f6E3M2FN
  %0 = math.exp %arg0 : f6E3M2FN
  %1 = arith.negf %arg0 : f6E3M2FN
  %2 = math.exp %1 : f6E3M2FN
  %3 = arith.addf %0, %2 : f6E3M2FN
  %4 = arith.mulf %3, %cst : f6E3M2FN
  return %4 : f6E3M2FN
}
