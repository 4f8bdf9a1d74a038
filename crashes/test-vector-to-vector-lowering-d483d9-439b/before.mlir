#map = affine_map<(d0, d1, d2, d3, d4) -> (d4, d0, d3)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
func.func @f(%arg0: vector<2x1x2x2xi32>, %arg1: vector<2x2x2xi32>) -> vector<2x1x2x2xi32> {
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg1, %arg0, %arg0 : vector<2x2x2xi32>, vector<2x1x2x2xi32> into vector<2x1x2x2xi32>
  return %0 : vector<2x1x2x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering{unroll}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
