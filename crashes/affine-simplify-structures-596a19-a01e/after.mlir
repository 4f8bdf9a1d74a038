#map = affine_map<()[s0, s1] -> (1)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.max #map()[%arg0, %arg1]
  return %0 : index
}
