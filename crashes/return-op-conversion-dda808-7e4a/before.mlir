#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: tensor<1xindex>, %arg1: vector<1xi1>, %arg2: index) -> (vector<1xindex>, vector<1xindex>) {
  %0 = vector.transfer_read %arg0[%arg2], %arg2, %arg1 {permutation_map = #map} : tensor<1xindex>, vector<1xindex>
  return %0, %0 : vector<1xindex>, vector<1xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-convert-func-op)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
