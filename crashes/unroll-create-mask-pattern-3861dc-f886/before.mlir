func.func @f(%arg0: index) -> vector<16x16xi1> {
  %0 = vector.create_mask %arg0, %arg0 : vector<16x16xi1>
  return %0 : vector<16x16xi1>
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
