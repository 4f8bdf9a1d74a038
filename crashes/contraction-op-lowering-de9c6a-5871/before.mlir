#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d2, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d4, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1)>
func.func @f(%arg0: vector<[1]x1x1x1xi32>, %arg1: vector<1x1x1x1xi32>, %arg2: vector<[1]x1xi32>) -> vector<[1]x1xi32> {
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<[1]x1x1x1xi32>, vector<1x1x1x1xi32> into vector<[1]x1xi32>
  return %0 : vector<[1]x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-vector-to-llvm{vector-contract-lowering=parallelarith})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
