func.func @f(%arg0: f32) -> f8E4M3FN {
  %0 = arith.truncf %arg0 : f32 to f8E4M3FN
  return %0 : f8E4M3FN
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-convert-unsupported-float-arith))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
