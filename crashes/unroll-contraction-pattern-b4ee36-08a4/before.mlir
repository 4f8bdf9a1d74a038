#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<2x[2]xi32>, %arg1: vector<2x[2]x4xi32>, %arg2: vector<2x4xi32>) -> vector<2x[2]xi32> {
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg2, %arg1, %arg0 : vector<2x4xi32>, vector<2x[2]x4xi32> into vector<2x[2]xi32>
  return %0 : vector<2x[2]xi32>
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
