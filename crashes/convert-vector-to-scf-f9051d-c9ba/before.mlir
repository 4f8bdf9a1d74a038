#map = affine_map<(d0, d1, d2) -> (d2, d0)>
func.func @f(%arg0: index, %arg1: f32, %arg2: vector<2x1xi1>, %arg3: memref<1x1x1xf32>) -> vector<1x2xf32> {
  %0 = vector.transfer_read %arg3[%arg0, %arg0, %arg0], %arg1, %arg2 {permutation_map = #map} : memref<1x1x1xf32>, vector<1x2xf32>
  return %0 : vector<1x2xf32>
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
