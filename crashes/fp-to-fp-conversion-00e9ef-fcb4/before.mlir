func.func @f(%arg0: f32) -> f64 {
  %0 = arith.extf %arg0 : f32 to f64
  return %0 : f64
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-arith-to-apfloat)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
