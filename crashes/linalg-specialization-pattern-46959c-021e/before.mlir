#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<1x1xi16>, %arg1: tensor<1x1xf16>) -> tensor<1x1xf16> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg1, %arg0 : tensor<1x1xf16>, tensor<1x1xi16>) outs(%arg1 : tensor<1x1xf16>) {
  ^bb0(%in: f16, %in_0: i16, %out: f16):
    %1 = arith.bitcast %in_0 : i16 to f16
    %2 = arith.mulf %in, %1 : f16
    %3 = arith.addf %out, %2 : f16
    linalg.yield %3 : f16
  } -> tensor<1x1xf16>
  return %0 : tensor<1x1xf16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-specialize-generic-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
