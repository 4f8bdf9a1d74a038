#map = affine_map<()[s0] -> ((s0 * 3) floordiv 2 - (s0 floordiv 2) * 3)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map()[%arg0]
  return %0 : index
}
