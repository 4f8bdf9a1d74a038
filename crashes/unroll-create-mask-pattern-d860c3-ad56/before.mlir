func.func @f(%arg0: memref<1x1x16xi32, strided<[?, ?, 1], offset: ?>>, %arg1: index, %arg2: vector<1x16x16xi32>) {
  %0 = vector.create_mask %arg1, %arg1, %arg1 : vector<1x16x16xi1>
  vector.maskedstore %arg0[%arg1, %arg1, %arg1], %0, %arg2 : memref<1x1x16xi32, strided<[?, ?, 1], offset: ?>>, vector<1x16x16xi1>, vector<1x16x16xi32>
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
