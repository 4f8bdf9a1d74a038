#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: memref<1x1xf32>, %arg1: vector<1x1xi1>, %arg2: vector<1x1xf32>, %arg3: index) {
  vector.mask %arg1 { vector.transfer_write %arg2, %arg0[%arg3, %arg3], %arg1 {permutation_map = #map} : vector<1x1xf32>, memref<1x1xf32> } : vector<1x1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{full-unroll=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
