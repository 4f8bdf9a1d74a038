#map = affine_map<() -> (0)>
func.func @f(%arg0: memref<i32>, %arg1: i32, %arg2: vector<1xi1>, %arg3: vector<1xi1>) -> vector<1xi32> {
  %0 = vector.mask %arg2 { vector.transfer_read %arg0[], %arg1, %arg3 {permutation_map = #map} : memref<i32>, vector<1xi32> } : vector<1xi1> -> vector<1xi32>
  return %0 : vector<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(lower-vector-mask))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
