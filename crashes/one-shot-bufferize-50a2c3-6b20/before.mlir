func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %mapped = linalg.map outs(%arg0 : tensor<f32>)
    (%init: f32) {
      linalg.yield %init : f32
    }
  return %mapped : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
