func.func @f(%arg0: f6E2M3FN) -> f6E2M3FN {
  %0 = math.roundeven %arg0 : f6E2M3FN
  return %0 : f6E2M3FN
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
