#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d3, d0)>
func.func @f(%arg0: vector<2x1x1x1xi32>, %arg1: vector<2x1x1x1xi1>, %arg2: vector<1x2xi32>, %arg3: vector<1x1xi32>) -> vector<1x2xi32> {
  %0 = vector.mask %arg1 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "reduction", "parallel"], kind = #vector.kind<add>} %arg0, %arg3, %arg2 : vector<2x1x1x1xi32>, vector<1x1xi32> into vector<1x2xi32> } : vector<2x1x1x1xi1> -> vector<1x2xi32>
  return %0 : vector<1x2xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-spirv-vector-unrolling)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
