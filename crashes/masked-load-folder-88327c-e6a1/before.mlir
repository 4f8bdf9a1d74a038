func.func @f(%arg0: memref<2xf32, strided<[8], offset: 3>>, %arg1: vector<2xf32>, %arg2: index) -> vector<2xf32> {
  %cst = arith.constant dense<true> : vector<2xi1>
  %0 = vector.maskedload %arg0[%arg2], %cst, %arg1 : memref<2xf32, strided<[8], offset: 3>>, vector<2xi1>, vector<2xf32> into vector<2xf32>
  return %0 : vector<2xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
