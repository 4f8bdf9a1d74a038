#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
func.func @f(%arg0: memref<4x4xf32>, %arg1: f32, %arg2: f32) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  affine.for %arg3 = 0 to 4 {
    affine.store %arg1, %arg0[%c0 mod 3, 0] : memref<4x4xf32>
    affine.store %arg2, %arg0[%arg3, %c0 mod 3] : memref<4x4xf32>
    %0 = affine.apply #map(%c0)
    affine.store %arg1, %arg0[%0 mod 3, 0] : memref<4x4xf32>
    affine.store %arg2, %arg0[%arg3, %0 mod 3] : memref<4x4xf32>
    %1 = affine.apply #map1(%c0)
    affine.store %arg1, %arg0[%1 mod 3, 0] : memref<4x4xf32>
    affine.store %arg2, %arg0[%arg3, %1 mod 3] : memref<4x4xf32>
    %2 = affine.apply #map2(%c0)
    affine.store %arg1, %arg0[%2 mod 3, 0] : memref<4x4xf32>
    affine.store %arg2, %arg0[%arg3, %2 mod 3] : memref<4x4xf32>
  }
  affine.for %arg3 = 0 to 4 {
    affine.store %arg1, %arg0[%c4 mod 3, 0] : memref<4x4xf32>
    affine.store %arg2, %arg0[%arg3, %c4 mod 3] : memref<4x4xf32>
  }
  return
}
