#map = affine_map<() -> (0)>
func.func @f(%arg0: tensor<i4>, %arg1: i4) -> vector<1xi4> {
  %0 = vector.transfer_read %arg0[], %arg1 {permutation_map = #map} : tensor<i4>, vector<1xi4>
  return %0 : vector<1xi4>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-emulate-narrow-int{arith-compute-bitwidth=8}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
