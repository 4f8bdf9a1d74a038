#map = affine_map<() -> (1)>
#map1 = affine_map<() -> (2)>
#map2 = affine_map<(d0)[s0] -> (d0 * s0)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map4 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
func.func @f(%arg0: index) -> index {
  %0 = affine.apply #map()
  %1 = affine.apply #map1()
  %2 = affine.apply #map2(%0)[%1]
  %3 = affine.for %arg1 = 0 to %2 iter_args(%arg2 = %arg0) -> (index) {
    %4 = affine.apply #map3(%arg1)[%1]
    %5 = affine.apply #map4(%arg1)[%1]
    affine.yield %arg1 : index
  }
  return %3 : index
}
