func.func @f(%arg0: vector<2x6xi32>, %arg1: vector<2xi32>, %arg2: vector<2x6x2xi32>) -> vector<2xi32> {
  %0 = vector.multi_reduction <add>, %arg2, %arg0 [2] : vector<2x6x2xi32> to vector<2x6xi32>
  %1 = vector.multi_reduction <add>, %0, %arg1 [1] : vector<2x6xi32> to vector<2xi32>
  return %1 : vector<2xi32>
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
