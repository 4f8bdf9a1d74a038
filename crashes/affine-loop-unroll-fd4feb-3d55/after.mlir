#map = affine_map<()[s0] -> (s0 + ((-s0) floordiv 4) * 4)>
func.func @f(%arg0: memref<i32>, %arg1: index, %arg2: i32) {
  affine.for %arg3 = %arg1 to #map()[%arg1] step 4 {
    affine.store %arg2, %arg0[] : memref<i32>
    affine.store %arg2, %arg0[] : memref<i32>
    affine.store %arg2, %arg0[] : memref<i32>
    affine.store %arg2, %arg0[] : memref<i32>
  }
  affine.for %arg3 = #map()[%arg1] to 0 {
    affine.store %arg2, %arg0[] : memref<i32>
  }
  return
}
