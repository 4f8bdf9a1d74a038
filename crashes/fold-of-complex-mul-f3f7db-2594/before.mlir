func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %cst = complex.constant [1.000000e+00, 0.000000e+00] : complex<f64>
  %0 = complex.mul %arg0, %cst : complex<f64>
  return %0 : complex<f64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
