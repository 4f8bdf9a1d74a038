func.func @f(%arg0: memref<1x1xi1>, %arg1: i1, %arg2: vector<1x2xi1>, %arg3: index) -> vector<1x2xi1> {
  %0 = vector.mask %arg2 { vector.transfer_read %arg0[%arg3, %arg3], %arg1 {in_bounds = [true, true]} : memref<1x1xi1>, vector<1x2xi1> } : vector<1x2xi1> -> vector<1x2xi1>
  return %0 : vector<1x2xi1>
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
