func.func @f(%arg0: vector<8xi8>) -> vector<2xi32> {
  %0 = vector.bitcast %arg0 : vector<8xi8> to vector<2xi32>
  return %0 : vector<2xi32>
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
