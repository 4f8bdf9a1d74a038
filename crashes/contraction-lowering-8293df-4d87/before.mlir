#map = affine_map<(d0, d1, d2) -> (d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
func.func @f(%arg0: vector<1x1x1xi1>, %arg1: vector<1x1xi32>) -> vector<1x1xi32> {
  %0 = vector.mask %arg0 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "parallel", "parallel"], kind = #vector.kind<add>} %arg1, %arg1, %arg1 : vector<1x1xi32>, vector<1x1xi32> into vector<1x1xi32> } : vector<1x1x1xi1> -> vector<1x1xi32>
  return %0 : vector<1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-xegpu)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
