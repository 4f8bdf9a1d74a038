#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
func.func @f(%arg0: memref<2x6xi32>) {
  affine.for %arg1 = 0 to 6 step 2 {
    affine.for %arg2 = 0 to 6 step 2 {
      affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
        affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
          %0 = affine.load %arg0[%arg4 mod 2, %arg3] : memref<2x6xi32>
          affine.store %0, %arg0[0, %arg4] : memref<2x6xi32>
        }
      }
    }
  }
  return
}
