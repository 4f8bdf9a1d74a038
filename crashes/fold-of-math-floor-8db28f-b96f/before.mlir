func.func @f() -> f8E3M4 {
  %cst = arith.constant 1.000000e+00 : f8E3M4
  %0 = math.floor %cst : f8E3M4
  return %0 : f8E3M4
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
