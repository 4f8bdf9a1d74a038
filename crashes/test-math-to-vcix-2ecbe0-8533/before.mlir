func.func @f(%arg0: vector<1xf4E2M1FN>) -> vector<1xf4E2M1FN> {
  %0 = math.log %arg0 : vector<1xf4E2M1FN>
  return %0 : vector<1xf4E2M1FN>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-math-to-vcix))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
