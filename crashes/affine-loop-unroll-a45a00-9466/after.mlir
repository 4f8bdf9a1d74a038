#map = affine_map<()[s0] -> (s0 + ((-s0 + 1) floordiv 4) * 4)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<(d0) -> (d0 + 2)>
#map3 = affine_map<(d0) -> (d0 + 3)>
func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = %arg1 to #map()[%arg1] step 4 {
    memref.store %arg2, %arg0[%arg3] : memref<1xi32>
    %0 = affine.apply #map1(%arg3)
    memref.store %arg2, %arg0[%0] : memref<1xi32>
    %1 = affine.apply #map2(%arg3)
    memref.store %arg2, %arg0[%1] : memref<1xi32>
    %2 = affine.apply #map3(%arg3)
    memref.store %arg2, %arg0[%2] : memref<1xi32>
  }
  affine.for %arg3 = #map()[%arg1] to 1 {
    memref.store %arg2, %arg0[%arg3] : memref<1xi32>
  }
  return
}
