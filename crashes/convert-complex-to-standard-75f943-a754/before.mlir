func.func @f(%arg0: complex<f64>) -> complex<f64> {
  %0 = complex.sin %arg0 : complex<f64>
  return %0 : complex<f64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-complex-to-standard)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
