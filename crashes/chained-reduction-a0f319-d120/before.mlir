func.func @f(%arg0: vector<f32>, %arg1: vector<1xf32>) -> f32 {
  %0 = vector.reduction <add>, %arg0 : vector<f32> into f32
  %1 = vector.reduction <add>, %arg1, %0 : vector<1xf32> into f32
  return %1 : f32
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-chained-reduction-folding-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
