#map = affine_map<(d0) -> (d0 + 1)>
#map1 = affine_map<() -> (0)>
func.func @f(%arg0: memref<2xf32>) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %c2_0 = arith.constant 2 : index
  %c0_1 = arith.constant 0 : index
  affine.for %arg1 = 0 to 2 step 2 {
    %alloc = memref.alloc() : memref<2xf32>
    affine.for %arg2 = 0 to 3 {
      %3 = affine.load %arg0[%arg2] : memref<2xf32>
      affine.store %3, %alloc[%arg2] : memref<2xf32>
    }
    %0 = affine.apply #map(%arg1)
    %1 = affine.load %alloc[%arg1 + 1] : memref<2xf32>
    %2 = affine.apply #map1()
    affine.store %1, %alloc[0] : memref<2xf32>
    affine.for %arg2 = 0 to 3 {
      %3 = affine.load %alloc[%arg2] : memref<2xf32>
      affine.store %3, %arg0[%arg2] : memref<2xf32>
    }
    memref.dealloc %alloc : memref<2xf32>
  }
  return
}
