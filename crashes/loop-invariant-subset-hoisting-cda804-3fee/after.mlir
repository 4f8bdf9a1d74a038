#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: tensor<2x2xi32>, %arg1: i32) -> tensor<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = vector.transfer_read %arg0[%c0, %c0], %arg1 {permutation_map = #map} : tensor<2x2xi32>, vector<2x2xi32>
  %1:2 = scf.for %arg2 = %c0 to %c2 step %c1 iter_args(%arg3 = %arg0, %arg4 = %0) -> (tensor<2x2xi32>, vector<2x2xi32>) {
    scf.yield %arg3, %arg4 : tensor<2x2xi32>, vector<2x2xi32>
  }
  %2 = vector.transfer_write %1#1, %1#0[%c0, %c0] : vector<2x2xi32>, tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}
