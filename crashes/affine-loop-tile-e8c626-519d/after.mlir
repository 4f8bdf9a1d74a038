#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0)[s0] -> (d0 + 4, s0)>
func.func @f(%arg0: index, %arg1: memref<?x?xi32>, %arg2: memref<5x5xi32>) {
  affine.for %arg3 = 0 to %arg0 step 4 {
    affine.for %arg4 = 0 to %arg0 step 4 {
      affine.for %arg5 = #map(%arg3) to min #map1(%arg3)[%arg0] {
        affine.for %arg6 = #map(%arg4) to min #map1(%arg4)[%arg0] {
          %0 = affine.load %arg2[4, %arg6] : memref<5x5xi32>
          %1 = vector.broadcast %0 : i32 to vector<1xi32>
          affine.vector_store %1, %arg1[%arg6, %arg5] : memref<?x?xi32>, vector<1xi32>
          affine.store %0, %arg2[%arg6, 0] : memref<5x5xi32>
        }
      }
    }
  }
  return
}
