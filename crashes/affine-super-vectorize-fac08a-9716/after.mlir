#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (0)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<2x2xindex>, %arg1: index) {
  %0 = vector.broadcast %arg1 : index to vector<2xindex>
  affine.for %arg2 = 0 to 1 step 2 {
    %1 = affine.apply #map(%arg2)
    %2 = affine.apply #map1(%arg2)
    vector.transfer_write %0, %arg0[%1, %2] {permutation_map = #map2} : vector<2xindex>, memref<2x2xindex>
  }
  return
}
