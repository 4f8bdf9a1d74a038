#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<3x3xi32>) {
  %subview = memref.subview %arg0[2, 0] [1, 3] [1, 1] : memref<3x3xi32> to memref<1x3xi32, strided<[3, 1], offset: 6>>
  affine.for %arg1 = 0 to 2 step 4 {
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
        affine.for %arg4 = #map(%arg2) to #map2(%arg2) {
          %0 = affine.load %subview[0, %arg4] : memref<1x3xi32, strided<[3, 1], offset: 6>>
          affine.store %0, %arg0[%arg4 + 1, 0] : memref<3x3xi32>
        }
      }
    }
  }
  return
}
