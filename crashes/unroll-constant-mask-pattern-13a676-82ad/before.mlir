func.func @f() -> vector<2x8x8xi1> {
  %0 = vector.constant_mask [1, 1, 1] : vector<2x8x8xi1>
  return %0 : vector<2x8x8xi1>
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
