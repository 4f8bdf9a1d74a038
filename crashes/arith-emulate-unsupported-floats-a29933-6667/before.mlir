func.func @f(%arg0: i64) -> bf16 {
  %0 = arith.sitofp %arg0 : i64 to bf16
  return %0 : bf16
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=bf16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
