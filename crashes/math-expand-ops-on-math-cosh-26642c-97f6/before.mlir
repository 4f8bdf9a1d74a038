func.func @f(%arg0: f6E3M2FN) -> f6E3M2FN {
  %0 = math.cosh %arg0 : f6E3M2FN
  return %0 : f6E3M2FN
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(math-expand-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
