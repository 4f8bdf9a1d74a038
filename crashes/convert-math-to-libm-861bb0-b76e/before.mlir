func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = math.atan2 %cst, %cst : f32
  %1 = math.atan2 %0, %0 : f32
  return %1 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-math-to-libm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
