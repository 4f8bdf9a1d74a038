#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 + d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: tensor<1x1x1xi1>, %arg1: tensor<1xi1>) -> tensor<1x1x1xi1> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%arg0, %arg1 : tensor<1x1x1xi1>, tensor<1xi1>) outs(%arg0 : tensor<1x1x1xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    %1 = arith.addi %out, %in : i1
    linalg.yield %1 : i1
  } -> tensor<1x1x1xi1>
  return %0 : tensor<1x1x1xi1>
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
