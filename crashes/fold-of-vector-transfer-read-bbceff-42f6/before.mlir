#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<2x1xi32>, %arg1: vector<2xi32>, %arg2: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] {permutation_map = #map} : vector<2xi32>, tensor<2x1xi32>
  %1 = vector.transfer_write %arg1, %0[%c1, %c0] {permutation_map = #map} : vector<2xi32>, tensor<2x1xi32>
  %2 = vector.transfer_read %1[%c0, %c0], %arg2 {permutation_map = #map} : tensor<2x1xi32>, vector<2xi32>
  return %2 : vector<2xi32>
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
