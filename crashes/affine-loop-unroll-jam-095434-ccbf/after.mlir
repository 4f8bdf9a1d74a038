#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 3)>
func.func @f(%arg0: memref<4xi32>, %arg1: index) {
  %c0 = arith.constant 0 : index
  affine.for %arg2 = 0 to %arg1 {
    %0 = affine.load %arg0[%c0] : memref<4xi32>
    affine.store %0, %arg0[%arg2] : memref<4xi32>
    %1 = affine.apply #map(%c0)
    %2 = affine.load %arg0[%1] : memref<4xi32>
    affine.store %2, %arg0[%arg2] : memref<4xi32>
    %3 = affine.apply #map1(%c0)
    %4 = affine.load %arg0[%3] : memref<4xi32>
    affine.store %4, %arg0[%arg2] : memref<4xi32>
    %5 = affine.apply #map2(%c0)
    %6 = affine.load %arg0[%5] : memref<4xi32>
    affine.store %6, %arg0[%arg2] : memref<4xi32>
  }
  return
}
