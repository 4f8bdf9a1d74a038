#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<f32>, %arg1: index, %arg2: f32) -> index {
  %c0 = arith.constant 0 : index
  affine.store %arg2, %arg0[] : memref<f32>
  %0 = affine.apply #map(%c0)
  affine.store %arg2, %arg0[] : memref<f32>
  return %c0 : index
}
