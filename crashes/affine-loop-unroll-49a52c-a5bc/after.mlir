#map = affine_map<()[s0] -> ((s0 floordiv 4) * 4)>
func.func @f(%arg0: index, %arg1: memref<1xf32>, %arg2: f32) {
  affine.for %arg3 = 0 to #map()[%arg0] step 4 {
    affine.store %arg2, %arg1[1] : memref<1xf32>
    affine.store %arg2, %arg1[1] : memref<1xf32>
    affine.store %arg2, %arg1[1] : memref<1xf32>
    affine.store %arg2, %arg1[1] : memref<1xf32>
  }
  affine.for %arg3 = #map()[%arg0] to %arg0 {
    affine.store %arg2, %arg1[1] : memref<1xf32>
  }
  return
}
