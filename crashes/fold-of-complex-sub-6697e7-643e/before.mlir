func.func @f() -> complex<f32> {
  %cst = complex.constant [-0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
  %0 = complex.sub %cst, %cst : complex<f32>
  return %0 : complex<f32>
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
