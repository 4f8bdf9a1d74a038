func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.sub %arg0, %arg0 : complex<f64>
  %1 = complex.add %0, %arg0 : complex<f64>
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
