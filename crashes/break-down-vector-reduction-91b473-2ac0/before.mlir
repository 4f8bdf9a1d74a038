func.func @f(%arg0: vector<f32>) -> f32 {
  %0 = vector.reduction <add>, %arg0 : vector<f32> into f32
  return %0 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-reduction-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
