func.func @f(%arg0: f16) -> bf16 {
  %0 = arith.bitcast %arg0 : f16 to i16
  %1 = arith.bitcast %0 : i16 to bf16
  return %1 : bf16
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
