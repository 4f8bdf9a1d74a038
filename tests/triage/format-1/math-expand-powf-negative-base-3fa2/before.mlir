func.func @f(%arg0: f64, %arg1: f64) -> f64 {
  %0 = math.powf %arg0, %arg1 : f64
  return %0 : f64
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
