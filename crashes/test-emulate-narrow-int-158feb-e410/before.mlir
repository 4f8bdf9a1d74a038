func.func @f(%arg0: vector<1xi2>, %arg1: memref<i2>) -> vector<1xi2> {
  %alloca = memref.alloca() : memref<i1>
  %cst = arith.constant dense<false> : vector<1xi1>
  %0 = vector.maskedload %alloca[], %cst, %cst : memref<i1>, vector<1xi1>, vector<1xi1> into vector<1xi1>
  %1 = vector.maskedload %arg1[], %0, %arg0 : memref<i2>, vector<1xi1>, vector<1xi2> into vector<1xi2>
  return %1 : vector<1xi2>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=1}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
