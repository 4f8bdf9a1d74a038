func.func @f(%arg0: vector<2x2xi32>, %arg1: vector<2x2x2xi32>) -> vector<2x2xi32> {
  %0 = vector.multi_reduction <add>, %arg1, %arg0 [0] : vector<2x2x2xi32> to vector<2x2xi32>
  return %0 : vector<2x2xi32>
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
