func.func @f(%arg0: f4E2M1FN) -> f4E2M1FN {
  %cst = arith.constant -1.000000e+00 : f4E2M1FN
  %0 = arith.mulf %arg0, %arg0 : f4E2M1FN
  %1 = arith.addf %0, %cst : f4E2M1FN
  %2 = math.sqrt %1 : f4E2M1FN
  %3 = arith.addf %arg0, %2 : f4E2M1FN
  %4 = math.log %3 : f4E2M1FN
  return %4 : f4E2M1FN
}
