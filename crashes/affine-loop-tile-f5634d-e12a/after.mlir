#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<2xi32>, %arg1: i32, %arg2: vector<1xi32>) {
  affine.for %arg3 = 0 to 2 step 4 {
    affine.for %arg4 = 0 to 2 {
      affine.for %arg5 = #map(%arg3) to #map1(%arg3) {
        affine.for %arg6 = #map(%arg4) to #map2(%arg4) {
          affine.vector_store %arg2, %arg0[%arg5] : memref<2xi32>, vector<1xi32>
          affine.store %arg1, %arg0[%arg6] : memref<2xi32>
        }
      }
    }
  }
  return
}
