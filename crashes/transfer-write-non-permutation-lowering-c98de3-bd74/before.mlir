#map = affine_map<(d0, d1, d2) -> (d2, d0)>
func.func @f(%arg0: index, %arg1: vector<2x1xi32>, %arg2: vector<1x2xi1>, %arg3: memref<1x1x1xi32>) {
  vector.transfer_write %arg1, %arg3[%arg0, %arg0, %arg0], %arg2 {permutation_map = #map} : vector<2x1xi32>, memref<1x1x1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
