func.func @f(%arg0: complex<f64>) -> f64 {
  %0 = complex.abs %arg0 : complex<f64>
  return %0 : f64
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
