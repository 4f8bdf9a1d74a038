func.func @f(%arg0: index, %arg1: vector<1xi4>, %arg2: index) -> vector<1xi4> {
  %alloc = memref.alloc() : memref<1xi4>
  %0 = vector.create_mask %arg2 : vector<1xi1>
  %1 = vector.maskedload %alloc[%arg0], %0, %arg1 : memref<1xi4>, vector<1xi1>, vector<1xi4> into vector<1xi4>
  return %1 : vector<1xi4>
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
