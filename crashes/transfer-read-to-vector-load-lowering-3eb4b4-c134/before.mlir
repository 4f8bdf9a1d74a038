#map = affine_map<(d0) -> (0)>
func.func @f(%arg0: memref<1xi32>, %arg1: index, %arg2: i32) -> vector<[2]xi32> {
  %0 = vector.transfer_read %arg0[%arg1], %arg2 {permutation_map = #map} : memref<1xi32>, vector<[2]xi32>
  return %0 : vector<[2]xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(gpu-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
