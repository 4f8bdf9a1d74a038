#map = affine_map<(d0, d1, d2, d3) -> (d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: vector<1x1x1xi32>, %arg1: vector<1x1x1x1xi8>, %arg2: vector<1xi4>) -> vector<1x1x1xi32> {
  %0 = arith.extsi %arg2 : vector<1xi4> to vector<1xi32>
  %1 = arith.extsi %arg1 : vector<1x1x1x1xi8> to vector<1x1x1x1xi32>
  %2 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %0, %1, %arg0 : vector<1xi32>, vector<1x1x1x1xi32> into vector<1x1x1xi32>
  return %2 : vector<1x1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-fold-arith-extf-into-vector-contract-patterns))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
