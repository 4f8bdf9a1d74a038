#map = affine_map<() -> (1)>
#map1 = affine_map<() -> (2)>
#map2 = affine_map<(d0)[s0] -> (d0 * s0)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map4 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
func.func @f(%arg0: memref<index>, %arg1: index) {
  %0 = affine.apply #map()
  %1 = affine.apply #map1()
  %2 = affine.apply #map2(%0)[%1]
  affine.for %arg2 = 0 to %2 {
    %3 = affine.apply #map3(%arg2)[%1]
    %4 = affine.apply #map4(%arg2)[%1]
    %5 = arith.addi %arg1, %arg1 : index
    affine.store %5, %arg0[] : memref<index>
  }
  return
}
