#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
func.func @f(%arg0: memref<6xi32>) {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[(%c0 * 2) mod 6] : memref<6xi32>
    affine.store %0, %arg0[%c0] : memref<6xi32>
    %1 = affine.apply #map(%c0)
    %2 = affine.load %arg0[(%1 * 2) mod 6] : memref<6xi32>
    affine.store %2, %arg0[%1] : memref<6xi32>
    %3 = affine.apply #map1(%c0)
    %4 = affine.load %arg0[(%3 * 2) mod 6] : memref<6xi32>
    affine.store %4, %arg0[%3] : memref<6xi32>
    %5 = affine.apply #map2(%c0)
    %6 = affine.load %arg0[(%5 * 2) mod 6] : memref<6xi32>
    affine.store %6, %arg0[%5] : memref<6xi32>
  }
  affine.for %arg1 = 0 to 2 {
    %0 = affine.load %arg0[(%c4 * 2) mod 6] : memref<6xi32>
    affine.store %0, %arg0[%c4] : memref<6xi32>
  }
  return
}
