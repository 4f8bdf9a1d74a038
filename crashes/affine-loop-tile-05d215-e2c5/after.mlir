#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 2, 0)>
func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: i32) {
  affine.for %arg3 = 0 to 2 step 2 {
    affine.for %arg4 = -3 to 0 step 2 {
      affine.for %arg5 = #map(%arg3) to #map1(%arg3) {
        affine.for %arg6 = #map(%arg4) to min #map2(%arg4) {
          affine.store %arg2, %arg0[%arg6 mod 2] : memref<2xi32>
          affine.store %arg1, %arg0[%arg5] : memref<2xi32>
        }
      }
    }
  }
  return
}
