#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<3xindex>) {
  affine.for %arg1 = 0 to 2 step 4 {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
        affine.for %arg4 = #map(%arg2) to #map2(%arg2) {
          affine.store %arg4, %arg0[%arg4 + %arg3] : memref<3xindex>
        }
      }
    }
  }
  return
}
