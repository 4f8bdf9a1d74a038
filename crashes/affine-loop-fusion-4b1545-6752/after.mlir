#map = affine_map<(d0) -> (d0 + 1)>
func.func @f(%arg0: memref<2xf32>, %arg1: memref<3xf32>) {
  %alloc = memref.alloc() : memref<1xf32>
  affine.for %arg2 = 0 to 3 {
    %0 = affine.load %arg0[%arg2 mod 2] : memref<2xf32>
    affine.store %0, %arg1[%arg2] : memref<3xf32>
  }
  affine.for %arg2 = 0 to 2 {
    %0 = affine.apply #map(%arg2)
    %1 = affine.load %arg0[%0 mod 2] : memref<2xf32>
    affine.store %1, %alloc[0] : memref<1xf32>
    %2 = affine.apply #map(%arg2)
    %3 = affine.load %alloc[0] : memref<1xf32>
    affine.store %3, %arg0[0] : memref<2xf32>
  }
  return
}
