#map = affine_map<(d0)[s0] -> (d0 mod s0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map(%arg0)[%arg0]
  return %0 : index
}
