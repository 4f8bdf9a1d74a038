#map = affine_map<()[s0, s1] -> (0 ceildiv s1)>
#map1 = affine_map<(d0)[s0] -> (d0 * s0)>
#map2 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s1, 0)>
func.func @f(%arg0: index) {
  affine.for %arg1 = 0 to #map()[%arg0, %arg0] {
    affine.for %arg2 = #map1(%arg1)[%arg0] to min #map2(%arg1)[%arg0, %arg0] {
    }
  }
  return
}
