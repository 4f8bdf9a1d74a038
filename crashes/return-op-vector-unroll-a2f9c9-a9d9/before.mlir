func.func @f() -> vector<f32> {
  %cst = arith.constant dense<1.401300e-45> : vector<f32>
  return %cst : vector<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-convert-to-spirv)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
