func.func @f(%arg0: vector<2x2x2xf32>, %arg1: vector<2xf32>) -> vector<2xf32> {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [0, 2] : vector<2x2x2xf32> to vector<2xf32>
  return %0 : vector<2xf32>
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
