#map = affine_map<(d0, d1) -> (0, 0, 0, d0, d1)>
func.func @f(%arg0: index, %arg1: i32, %arg2: vector<1x1xi1>, %arg3: memref<1x1xi32>) {
  %0 = vector.mask %arg2 { vector.transfer_read %arg3[%arg0, %arg0], %arg1 {permutation_map = #map} : memref<1x1xi32>, vector<1x1x1x1x1xi32> } : vector<1x1xi1> -> vector<1x1x1x1x1xi32>
  %1 = vector.extract %0[0, 0, 0] : vector<1x1xi32> from vector<1x1x1x1x1xi32>
  vector.mask %arg2 { vector.transfer_write %1, %arg3[%arg0, %arg0] : vector<1x1xi32>, memref<1x1xi32> } : vector<1x1xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-scf{target-rank=2})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
