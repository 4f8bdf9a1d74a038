#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: index, %arg1: i1, %arg2: vector<1xi1>) -> vector<1xi1> {
  %alloca = memref.alloca() : memref<1xi1>
  %0 = vector.transfer_read %alloca[%arg0], %arg1, %arg2 {permutation_map = #map} : memref<1xi1>, vector<1xi1>
  return %0 : vector<1xi1>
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
