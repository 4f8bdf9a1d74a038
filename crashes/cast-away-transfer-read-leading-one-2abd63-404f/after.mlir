#map = affine_map<(d0, d1) -> (0)>
func.func @f(%arg0: memref<1x1xi32>, %arg1: index, %arg2: i32, %arg3: index) -> vector<1x1xi32> {
  %0 = vector.transfer_read %arg0[%arg3, %arg1], %arg2 {in_bounds = [true], permutation_map = #map} : memref<1x1xi32>, vector<1xi32>
  %1 = vector.broadcast %0 : vector<1xi32> to vector<1x1xi32>
  return %1 : vector<1x1xi32>
}
