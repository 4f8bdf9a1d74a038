func.func @f(%arg0: memref<2x2x2xi32>, %arg1: index, %arg2: vector<2x2x2xi32>) {
  vector.store %arg2, %arg0[%arg1, %arg1, %arg1] : memref<2x2x2xi32>, vector<2x2x2xi32>
  return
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
