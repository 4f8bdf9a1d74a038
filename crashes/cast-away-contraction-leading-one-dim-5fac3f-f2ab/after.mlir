#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d2)>
func.func @f(%arg0: vector<[1]x[1]x1xi32>, %arg1: vector<[1]x1x[1]x[1]xi32>, %arg2: vector<[1]x[1]xi32>) -> vector<[1]x[1]xi32> {
  %0 = vector.extract %arg0[0] : vector<[1]x1xi32> from vector<[1]x[1]x1xi32>
  %1 = vector.extract %arg1[0] : vector<1x[1]x[1]xi32> from vector<[1]x1x[1]x[1]xi32>
  %2 = vector.extract %arg2[0] : vector<[1]xi32> from vector<[1]x[1]xi32>
  %3 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["reduction", "reduction", "parallel"], kind = #vector.kind<add>} %0, %1, %2 : vector<[1]x1xi32>, vector<1x[1]x[1]xi32> into vector<[1]xi32>
  %4 = vector.broadcast %3 : vector<[1]xi32> to vector<[1]x[1]xi32>
  return %4 : vector<[1]x[1]xi32>
}
