func.func @f(%arg0: f64, %arg1: f64) -> f64 {
  %0 = math.log %arg0 : f64
  %1 = arith.mulf %arg1, %0 : f64
  %2 = math.exp %1 : f64
  return %2 : f64
}
