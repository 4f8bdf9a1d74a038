func.func @f(%arg0: vector<1xi2>, %arg1: index, %arg2: memref<1xi2>) {
  %alloca = memref.alloca() : memref<1xi1>
  %cst = arith.constant dense<false> : vector<1xi1>
  %0 = vector.maskedload %alloca[%arg1], %cst, %cst : memref<1xi1>, vector<1xi1>, vector<1xi1> into vector<1xi1>
  %1 = vector.maskedload %arg2[%arg1], %0, %arg0 : memref<1xi2>, vector<1xi1>, vector<1xi2> into vector<1xi2>
  vector.maskedstore %arg2[%arg1], %0, %1 : memref<1xi2>, vector<1xi1>, vector<1xi2>
  return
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
