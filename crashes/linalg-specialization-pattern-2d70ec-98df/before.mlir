#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<1x1xi1>) -> tensor<1x1xi1> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : tensor<1x1xi1>, tensor<1x1xi1>) outs(%arg0 : tensor<1x1xi1>) {
  ^bb0(%in: i1, %in_0: i1, %out: i1):
    %1 = arith.muli %in, %in_0 : i1
    %2 = arith.addi %out, %1 : i1
    linalg.yield %2 : i1
  } -> tensor<1x1xi1>
  return %0 : tensor<1x1xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-morph-ops{generic-to-named=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
