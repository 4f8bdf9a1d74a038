func.func @f(%arg0: memref<1xi32>, %arg1: vector<1xi32>, %arg2: index) {
  vector.transfer_write %arg1, %arg0[%arg2] : vector<1xi32>, memref<1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-scalar-vector-transfer-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
