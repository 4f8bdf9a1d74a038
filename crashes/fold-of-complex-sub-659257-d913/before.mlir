func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.add %arg0, %arg0 : complex<f32>
  %1 = complex.sub %0, %arg0 : complex<f32>
  return %1 : complex<f32>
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
