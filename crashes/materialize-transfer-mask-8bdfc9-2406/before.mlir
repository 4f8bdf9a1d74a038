#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: vector<1xi32>, %arg1: index, %arg2: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %0 = vector.transfer_write %arg0, %arg2[%arg1, %arg1] {permutation_map = #map} : vector<1xi32>, tensor<1x2xi32>
  return %0 : tensor<1x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
