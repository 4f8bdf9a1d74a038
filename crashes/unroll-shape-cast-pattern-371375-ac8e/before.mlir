func.func @f(%arg0: vector<[2]x2x2x2xi32>) -> vector<[2]x2x4xi32> {
  %0 = vector.shape_cast %arg0 : vector<[2]x2x2x2xi32> to vector<[2]x2x4xi32>
  return %0 : vector<[2]x2x4xi32>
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
