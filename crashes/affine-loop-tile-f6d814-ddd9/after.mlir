#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3, 4)>
func.func @f(%arg0: memref<i32>, %arg1: memref<4xi32>) {
  affine.for %arg2 = 0 to 2 step 2 {
    affine.for %arg3 = 0 to 4 step 3 {
      affine.for %arg4 = #map(%arg2) to #map1(%arg2) {
        affine.for %arg5 = #map(%arg3) to min #map2(%arg3) {
          %0 = affine.load %arg0[] : memref<i32>
          %1 = arith.addi %0, %0 : i32
          %2 = affine.load %arg1[%arg5] : memref<4xi32>
          %3 = arith.addi %1, %2 : i32
          memref.store %3, %arg0[] : memref<i32>
        }
      }
    }
  }
  return
}
