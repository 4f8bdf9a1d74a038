func.func @f(%arg0: f64) -> i1 {
  %0 = math.isnan %arg0 : f64
  return %0 : i1
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
