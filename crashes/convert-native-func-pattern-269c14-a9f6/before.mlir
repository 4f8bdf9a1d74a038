func.func @f(%arg0: f4E2M1FN) -> f4E2M1FN {
  %0 = math.cos %arg0 fastmath<afn> : f4E2M1FN
  return %0 : f4E2M1FN
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-xevm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
