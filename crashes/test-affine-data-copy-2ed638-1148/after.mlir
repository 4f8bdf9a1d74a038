#map = affine_map<()[s0] -> (s0 + 1, 0)>
#map1 = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<() -> (0)>
func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1xi32>
  affine.for %arg3 = max #map()[%arg1] to 1 {
    %1 = affine.load %arg0[%arg3] : memref<1xi32>
    affine.store %1, %alloc[%arg3] : memref<1xi32>
  }
  %0 = affine.for %arg3 = 0 to 1 iter_args(%arg4 = %arg2) -> (i32) {
    affine.for %arg5 = %arg1 to 0 {
      %3 = affine.apply #map1(%arg5)
      %4 = affine.load %alloc[%arg5 + 1] : memref<1xi32>
    }
    %1 = affine.apply #map2()
    %2 = affine.load %alloc[0] : memref<1xi32>
    affine.yield %2 : i32
  }
  memref.dealloc %alloc : memref<1xi32>
  return %0 : i32
}
