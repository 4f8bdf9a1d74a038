func.func @f(%arg0: f8E4M3FN) -> f32 {
  %0 = arith.extf %arg0 : f8E4M3FN to f32
  return %0 : f32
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
