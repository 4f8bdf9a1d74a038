func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.re %arg0 : complex<f64>
  %1 = complex.im %arg0 : complex<f64>
  %cst = arith.constant 5.000000e-01 : f64
  %2 = math.exp %1 : f64
  %3 = arith.mulf %cst, %2 : f64
  %4 = arith.divf %cst, %2 : f64
  %5 = math.sin %0 : f64
  %6 = math.cos %0 : f64
  %7 = arith.addf %3, %4 : f64
  %8 = arith.mulf %7, %5 : f64
  %9 = arith.subf %3, %4 : f64
  %10 = arith.mulf %9, %6 : f64
  %11 = complex.create %8, %10 : complex<f64>
  return %11 : complex<f64>
}
