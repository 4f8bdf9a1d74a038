func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.exp %arg0 : complex<f64>
  %1 = complex.log %0 : complex<f64>
  return %1 : complex<f64>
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
