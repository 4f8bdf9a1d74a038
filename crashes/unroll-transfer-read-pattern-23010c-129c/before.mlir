#map = affine_map<() -> (0, 0)>
func.func @f(%arg0: f32, %arg1: memref<f32>) -> vector<2x[4]xf32> {
  %0 = vector.transfer_read %arg1[], %arg0 {permutation_map = #map} : memref<f32>, vector<2x[4]xf32>
  return %0 : vector<2x[4]xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-transfer-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
