#map = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<1x1xi1>, %arg1: index, %arg2: vector<1xi1>) {
  vector.mask %arg2 { vector.transfer_write %arg2, %arg0[%arg1, %arg1] {permutation_map = #map} : vector<1xi1>, memref<1x1xi1> } : vector<1xi1>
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
