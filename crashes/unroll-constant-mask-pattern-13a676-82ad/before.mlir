#map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>
func.func @f(%arg0: memref<1x1x8x1xindex>, %arg1: index, %arg2: vector<8x8x2xindex>) {
  %0 = vector.constant_mask [1, 1, 1] : vector<2x8x8xi1>
  vector.mask %0 { vector.transfer_write %arg2, %arg0[%arg1, %arg1, %arg1, %arg1] {permutation_map = #map} : vector<8x8x2xindex>, memref<1x1x8x1xindex> } : vector<2x8x8xi1>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-unrolling-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
