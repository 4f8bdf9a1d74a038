#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: tensor<2x1xf32>, %arg1: vector<2x1xi1>, %arg2: vector<2x1xf32>, %arg3: index, %arg4: f32) -> vector<1x2xf32> {
  %0 = vector.transfer_write %arg2, %arg0[%arg3, %arg3] {in_bounds = [true, true]} : vector<2x1xf32>, tensor<2x1xf32>
  %1 = vector.mask %arg1 { vector.transfer_read %0[%arg3, %arg3], %arg4 {in_bounds = [true, true], permutation_map = #map} : tensor<2x1xf32>, vector<1x2xf32> } : vector<2x1xi1> -> vector<1x2xf32>
  return %1 : vector<1x2xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
