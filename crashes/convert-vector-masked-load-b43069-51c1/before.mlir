func.func @f(%arg0: vector<1xi16>, %arg1: vector<1xi1>) -> vector<1xi16> {
  %alloc = memref.alloc() : memref<i16>
  %0 = vector.maskedload %alloc[], %arg1, %arg0 : memref<i16>, vector<1xi1>, vector<1xi16> into vector<1xi16>
  return %0 : vector<1xi16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=1 memref-load-bitwidth=32}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
