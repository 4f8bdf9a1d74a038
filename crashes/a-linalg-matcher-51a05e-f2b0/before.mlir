#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x1x1xi16>, %arg1: tensor<1xi16>, %arg2: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1x1xi16>, tensor<1xi16>) outs(%arg2 : tensor<1x1x1xi32>) {
  ^bb0(%in: i16, %in_0: i16, %out: i32):
    %1 = arith.extui %in : i16 to i32
    %2 = arith.addi %out, %1 : i32
    linalg.yield %2 : i32
  } -> tensor<1x1x1xi32>
  return %0 : tensor<1x1x1xi32>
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
