func.func @f(%arg0: complex<f64>) -> complex<f64> {
  return %arg0 : complex<f64>
}
