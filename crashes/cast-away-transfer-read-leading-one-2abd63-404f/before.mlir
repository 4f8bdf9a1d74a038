#map = affine_map<(d0) -> (d0, 0)>
func.func @f(%arg0: memref<1xi32>, %arg1: i32, %arg2: index) -> vector<1x1xi32> {
  %0 = vector.transfer_read %arg0[%arg2], %arg1 {permutation_map = #map} : memref<1xi32>, vector<1x1xi32>
  return %0 : vector<1x1xi32>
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
