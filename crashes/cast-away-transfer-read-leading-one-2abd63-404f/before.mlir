#map = affine_map<(d0, d1) -> (d0, 0)>
func.func @f(%arg0: memref<1x1xi32>, %arg1: index, %arg2: i32, %arg3: index) -> vector<1x1xi32> {
  %0 = vector.transfer_read %arg0[%arg3, %arg1], %arg2 {permutation_map = #map} : memref<1x1xi32>, vector<1x1xi32>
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
