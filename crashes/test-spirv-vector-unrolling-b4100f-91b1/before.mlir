func.func @f(%arg0: vector<[2]x1xi32>) -> vector<[2]x1xi32> {
  %0 = arith.addi %arg0, %arg0 : vector<[2]x1xi32>
  %1 = arith.remui %0, %arg0 : vector<[2]x1xi32>
  return %1 : vector<[2]x1xi32>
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
