#map = affine_map<(d0) -> (d0 mod 2)>
#map1 = affine_map<() -> (0)>
func.func @f(%arg0: memref<2xi32>, %arg1: index) {
  %c2 = arith.constant 2 : index
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<2xi32>
  affine.for %arg2 = 0 to 2 {
    %0 = affine.load %arg0[%arg2] : memref<2xi32>
    affine.store %0, %alloc[%arg2] : memref<2xi32>
  }
  affine.for %arg2 = 0 to 1 {
    %0 = affine.apply #map(%arg1)
    %1 = affine.load %alloc[symbol(%arg1) mod 2] : memref<2xi32>
    %2 = affine.apply #map1()
    affine.store %1, %alloc[0] : memref<2xi32>
  }
  memref.dealloc %alloc : memref<2xi32>
  return
}
