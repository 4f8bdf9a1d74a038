func.func @f() -> f6E2M3FN {
  %cst = arith.constant 1.000000e+00 : f6E2M3FN
  %0 = math.roundeven %cst : f6E2M3FN
  return %0 : f6E2M3FN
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
