#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: memref<2x1xi32>, %arg1: index, %arg2: vector<1x[1]xi32>) {
  vector.transfer_write %arg2, %arg0[%arg1, %arg1] {permutation_map = #map} : vector<1x[1]xi32>, memref<2x1xi32>
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
