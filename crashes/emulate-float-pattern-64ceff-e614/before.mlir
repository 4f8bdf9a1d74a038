#map = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d1, d3, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d0)>
func.func @f(%arg0: vector<1x1xf16>, %arg1: vector<1x1x1xf16>, %arg2: vector<1x1x1x1xi1>, %arg3: vector<1x1x1x1xf16>) -> vector<1x1x1xf16> {
  %0 = vector.mask %arg2 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "parallel", "parallel"], kind = #vector.kind<add>} %arg0, %arg3, %arg1 : vector<1x1xf16>, vector<1x1x1x1xf16> into vector<1x1x1xf16> } : vector<1x1x1x1xi1> -> vector<1x1x1xf16>
  return %0 : vector<1x1x1xf16>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-emulate-unsupported-floats{source-types=f16})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
