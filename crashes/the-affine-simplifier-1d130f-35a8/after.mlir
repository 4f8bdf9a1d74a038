#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 2, 3)>
func.func @f(%arg0: memref<2xindex>, %arg1: index) {
  affine.for %arg2 = 0 to 2 step 2 {
    affine.for %arg3 = 0 to 3 step 2 {
      affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
        affine.for %arg5 = #map(%arg3) to min #map2(%arg3) {
          affine.store %arg4, %arg0[(%arg4 + %arg5) mod symbol(%arg1)] : memref<2xindex>
        }
      }
    }
  }
  return
}
