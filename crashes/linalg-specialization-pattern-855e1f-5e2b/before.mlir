#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: tensor<1x1xindex>) -> tensor<1x1xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%arg0, %arg0 : tensor<1x1xindex>, tensor<1x1xindex>) outs(%arg0 : tensor<1x1xindex>) {
  ^bb0(%in: index, %in_0: index, %out: index):
    %1 = arith.muli %in_0, %in : index
    %2 = arith.addi %out, %1 : index
    linalg.yield %2 : index
  } -> tensor<1x1xindex>
  return %0 : tensor<1x1xindex>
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
