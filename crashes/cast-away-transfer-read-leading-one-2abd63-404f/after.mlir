#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: index) -> vector<1x1xi32> {
  %0 = vector.transfer_read %arg0[%arg2], %arg1 {in_bounds = [true], permutation_map = #map} : memref<1xi32>, vector<1xi32>
  %1 = vector.broadcast %0 : vector<1xi32> to vector<1x1xi32>
  return %1 : vector<1x1xi32>
}
