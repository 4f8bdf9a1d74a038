#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
func.func @f(%arg0: vector<[1]x[1]x1xi32>, %arg1: vector<[1]x1x[1]x[1]xi32>, %arg2: vector<[1]x[1]xi32>) -> vector<[1]x[1]xi32> {
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "parallel", "parallel"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<[1]x[1]x1xi32>, vector<[1]x1x[1]x[1]xi32> into vector<[1]x[1]xi32>
  return %0 : vector<[1]x[1]xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-to-vector-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
