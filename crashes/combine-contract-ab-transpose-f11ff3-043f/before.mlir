#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<1x1xi32>) -> vector<1x1xi32> {
  %0 = vector.transpose %arg0, [1, 0] : vector<1x1xi32> to vector<1x1xi32>
  %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>} %0, %0, %0 : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32>
  return %1 : vector<1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-reduction-to-contract-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
