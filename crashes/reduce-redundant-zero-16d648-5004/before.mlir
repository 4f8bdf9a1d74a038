func.func @f(%arg0: vector<f32>) -> f32 {
  %cst = arith.constant dense<0.000000e+00> : vector<f32>
  %0 = arith.addf %arg0, %cst : vector<f32>
  %1 = arith.addf %0, %arg0 : vector<f32>
  %2 = vector.reduction <add>, %1 : vector<f32> into f32
  return %2 : f32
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
