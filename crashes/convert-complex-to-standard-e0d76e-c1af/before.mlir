func.func @f(%arg0: complex<f16>) -> complex<f16> {
  %0 = complex.sqrt %arg0 fastmath<ninf> : complex<f16>
  return %0 : complex<f16>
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
