#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
func.func @f(%arg0: memref<6xi32>, %arg1: i32, %arg2: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  affine.store %arg1, %arg0[%c0] : memref<6xi32>
  %0 = affine.apply #map(%c0)
  affine.store %arg1, %arg0[%0] : memref<6xi32>
  %1 = affine.apply #map1(%c0)
  affine.store %arg1, %arg0[%1] : memref<6xi32>
  %2 = affine.apply #map2(%c0)
  affine.store %arg1, %arg0[%2] : memref<6xi32>
  affine.store %arg2, %arg0[%c4] : memref<6xi32>
  return %arg2 : i32
}
