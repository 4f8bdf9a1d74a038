func.func @f(%arg0: vector<[2]x[1]xi32>) -> vector<[2]x[1]xi32> {
  %0 = arith.addi %arg0, %arg0 : vector<[2]x[1]xi32>
  return %0 : vector<[2]x[1]xi32>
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
