#map = affine_map<()[s0] -> (s0 * 2)>
func.func @f(%arg0: index, %arg1: vector<2x1xi32>, %arg2: memref<3x2xi32>) {
  %0 = affine.apply #map()[%arg0]
  vector.store %arg1, %arg2[%0, %arg0] : memref<3x2xi32>, vector<2x1xi32>
  return
}
