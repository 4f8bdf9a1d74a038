func.func @f(%arg0: f32, %arg1: vector<4xf32>) -> f32 {
  %0 = vector.reduction <maximumf>, %arg1, %arg0 : vector<4xf32> into f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
