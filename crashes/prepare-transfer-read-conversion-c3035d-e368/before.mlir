#map = affine_map<() -> (0, 0)>
func.func @f(%arg0: i32, %arg1: vector<1xi1>, %arg2: memref<i32>) -> vector<1x1xi32> {
  %0 = vector.mask %arg1 { vector.transfer_read %arg2[], %arg0 {permutation_map = #map} : memref<i32>, vector<1x1xi32> } : vector<1xi1> -> vector<1x1xi32>
  return %0 : vector<1x1xi32>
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
