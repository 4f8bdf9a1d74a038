func.func @f(%arg0: f4E2M1FN) -> f4E2M1FN {
  %0 = math.acosh %arg0 : f4E2M1FN
  return %0 : f4E2M1FN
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
