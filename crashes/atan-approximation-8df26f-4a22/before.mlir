func.func @f(%arg0: tensor<f32>) -> tensor<f32> {
  %0 = math.atan %arg0 : tensor<f32>
  return %0 : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-math-polynomial-approximation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
