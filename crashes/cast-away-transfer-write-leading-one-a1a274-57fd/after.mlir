#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<2x1xi32>, %arg1: index, %arg2: vector<1x[1]xi32>) {
  %0 = vector.extract %arg2[0] : vector<[1]xi32> from vector<1x[1]xi32>
  vector.transfer_write %0, %arg0[%arg1, %arg1] {permutation_map = #map} : vector<[1]xi32>, memref<2x1xi32>
  return
}
