#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<1x1xi1>, %arg1: vector<1x2xi1>, %arg2: vector<1x2x1xi1>) -> vector<1x2xi1> {
  %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg1 : vector<1x1xi1>, vector<1x2xi1> into vector<1x2xi1> } : vector<1x2x1xi1> -> vector<1x2xi1>
  return %0 : vector<1x2xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-vector-contraction-prepare-for-mmt-lowering))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
