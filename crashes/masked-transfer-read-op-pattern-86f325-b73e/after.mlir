#map = affine_map<() -> (0)>
func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: vector<1xi1>, %arg3: vector<1xi1>) -> vector<1xi32> {
  %0 = vector.transfer_read %arg0[], %arg1, %arg2 {in_bounds = [true], permutation_map = #map} : memref<i32>, vector<1xi32>
  return %0 : vector<1xi32>
}
