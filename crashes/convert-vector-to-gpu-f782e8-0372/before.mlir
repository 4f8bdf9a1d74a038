#map = affine_map<(d0, d1) -> (0, d1)>
func.func @f(%arg0: i32, %arg1: vector<1x1xi32>, %arg2: tensor<1x1xi32>, %arg3: index) -> tensor<1x1xi32> {
  %0 = vector.transfer_read %arg2[%arg3, %arg3], %arg0 {in_bounds = [false, true], permutation_map = #map} : tensor<1x1xi32>, vector<1x1xi32>
  %1 = arith.addi %0, %arg1 : vector<1x1xi32>
  %2 = vector.transfer_write %1, %arg2[%arg3, %arg3] {in_bounds = [true, true]} : vector<1x1xi32>, tensor<1x1xi32>
  return %2 : tensor<1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-gpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
