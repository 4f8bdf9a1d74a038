#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
func.func @f(%arg0: memref<7xi32>) {
  affine.for %arg1 = 0 to 6 step 2 {
    affine.for %arg2 = 0 to 6 step 2 {
      affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
        affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
          %0 = affine.vector_load %arg0[%arg3] : memref<7xi32>, vector<1xi32>
          %1 = vector.extract %0[] : i32 from vector<1xi32>
          %2 = arith.addi %1, %1 : i32
          %3 = vector.broadcast %2 : i32 to vector<1xi32>
          affine.vector_store %3, %arg0[%arg4] : memref<7xi32>, vector<1xi32>
        }
      }
    }
  }
  return
}
