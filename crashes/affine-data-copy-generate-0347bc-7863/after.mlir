#map = affine_map<(d0) -> (0)>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: memref<2x2xi32>, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c0_0 = arith.constant 0 : index
  %c0_1 = arith.constant 0 : index
  %alloc = memref.alloc() : memref<1x2xi32, 1>
  affine.for %arg2 = %arg1 to 3 {
    %0 = affine.load %arg0[0, %arg2] : memref<2x2xi32>
    affine.store %0, %alloc[0, %arg2] : memref<1x2xi32, 1>
  }
  affine.for %arg2 = %arg1 to 3 step 2 {
    %0 = affine.apply #map(%arg2)
    %1 = affine.apply #map1(%arg2)
    %2 = affine.load %alloc[0, %arg2] : memref<1x2xi32, 1>
    %3 = arith.addi %2, %2 : i32
  }
  memref.dealloc %alloc : memref<1x2xi32, 1>
  return
}
