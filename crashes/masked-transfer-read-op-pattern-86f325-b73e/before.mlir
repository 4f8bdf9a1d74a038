#map = affine_map<(d0, d1, d2) -> (0)>
#map1 = affine_map<(d0, d1, d2) -> (d0)>
func.func @f(%arg0: memref<1x1x1xi32>, %arg1: i32, %arg2: vector<1xi1>, %arg3: vector<1xi1>, %arg4: index) {
  %0 = vector.mask %arg2 { vector.transfer_read %arg0[%arg4, %arg4, %arg4], %arg1, %arg3 {permutation_map = #map} : memref<1x1x1xi32>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  vector.mask %arg2 { vector.transfer_write %0, %arg0[%arg4, %arg4, %arg4] {permutation_map = #map1} : vector<1xi32>, memref<1x1x1xi32> } : vector<1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
