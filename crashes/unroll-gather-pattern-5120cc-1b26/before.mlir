func.func @f(%arg0: vector<2x2x2xi1>, %arg1: memref<i32>, %arg2: vector<2x2x2xi32>) -> vector<2x2x2xi32> {
  %0 = vector.gather %arg1[] [%arg2], %arg0, %arg2 : memref<i32>, vector<2x2x2xi32>, vector<2x2x2xi1>, vector<2x2x2xi32> into vector<2x2x2xi32>
  return %0 : vector<2x2x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
