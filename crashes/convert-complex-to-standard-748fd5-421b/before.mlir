func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.exp %arg0 fastmath<ninf> : complex<f32>
  return %0 : complex<f32>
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
