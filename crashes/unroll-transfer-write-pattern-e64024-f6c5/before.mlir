func.func @f(%arg0: index, %arg1: vector<[4]x2xi32>, %arg2: memref<1x1xi32>) {
  vector.transfer_write %arg1, %arg2[%arg0, %arg0] : vector<[4]x2xi32>, memref<1x1xi32>
  return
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
