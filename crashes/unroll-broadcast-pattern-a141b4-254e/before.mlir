func.func @f(%arg0: vector<i32>) -> vector<2x[4]xi32> {
  %0 = vector.broadcast %arg0 : vector<i32> to vector<2x[4]xi32>
  return %0 : vector<2x[4]xi32>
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
