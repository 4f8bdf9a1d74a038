func.func @f(%arg0: vector<2x[2]xi32>) -> vector<[2]x2xi32> {
  %0 = vector.transpose %arg0, [1, 0] : vector<2x[2]xi32> to vector<[2]x2xi32>
  return %0 : vector<[2]x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-vector-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
