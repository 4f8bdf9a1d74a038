func.func @f() -> tensor<f32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<f32>
  %mapped = linalg.map outs(%cst : tensor<f32>)
    (%init: f32) {
      linalg.yield %init : f32
    }
  return %mapped : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-one-shot-module-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
