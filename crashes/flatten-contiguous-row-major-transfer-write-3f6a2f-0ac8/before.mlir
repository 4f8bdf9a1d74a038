func.func @f(%arg0: memref<1x1xi1>, %arg1: index, %arg2: vector<1x2xi1>) {
  vector.mask %arg2 { vector.transfer_write %arg2, %arg0[%arg1, %arg1] {in_bounds = [true, true]} : vector<1x2xi1>, memref<1x1xi1> } : vector<1x2xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-flatten-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
