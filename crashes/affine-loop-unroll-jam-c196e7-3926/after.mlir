#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = 0 to #map()[%arg1] step 4 {
    affine.store %arg2, %arg0[1] : memref<1xi32>
    affine.store %arg2, %arg0[1] : memref<1xi32>
    affine.store %arg2, %arg0[1] : memref<1xi32>
    affine.store %arg2, %arg0[1] : memref<1xi32>
  }
  affine.for %arg3 = #map()[%arg1] to %arg1 {
    affine.store %arg2, %arg0[1] : memref<1xi32>
  }
  return
}
