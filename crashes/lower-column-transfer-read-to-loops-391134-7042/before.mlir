#map = affine_map<(d0, d1, d2) -> (0, 0)>
func.func @f(%arg0: memref<1x1x1xf32>, %arg1: f32, %arg2: index) -> vector<[1]x1xf32> {
  %0 = vector.transfer_read %arg0[%arg2, %arg2, %arg2], %arg1 {permutation_map = #map} : memref<1x1x1xf32>, vector<[1]x1xf32>
  return %0 : vector<[1]x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arm-sme-vector-legalization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
