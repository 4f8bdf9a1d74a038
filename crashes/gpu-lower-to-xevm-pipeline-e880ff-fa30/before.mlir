func.func @f(%arg0: complex<bf16>) -> bf16 {
  %0 = complex.abs %arg0 : complex<bf16>
  return %0 : bf16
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
