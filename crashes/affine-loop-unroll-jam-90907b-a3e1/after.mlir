#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
func.func @f(%arg0: memref<6xi32>, %arg1: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %0 = affine.load %arg0[-%c0 + 3] : memref<6xi32>
  %1 = affine.apply #map(%c0)
  %2 = affine.load %arg0[-%1 + 3] : memref<6xi32>
  %3 = affine.apply #map1(%c0)
  %4 = affine.load %arg0[-%3 + 3] : memref<6xi32>
  %5 = affine.apply #map2(%c0)
  %6 = affine.load %arg0[-%5 + 3] : memref<6xi32>
  return %0 : i32
}
