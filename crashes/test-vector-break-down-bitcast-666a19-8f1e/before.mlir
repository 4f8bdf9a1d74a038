func.func @f(%arg0: vector<5xf32>) -> vector<5xi32> {
  %0 = vector.bitcast %arg0 : vector<5xf32> to vector<5xi32>
  return %0 : vector<5xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-break-down-bitcast))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
