#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: vector<1xf16>, %arg1: f32) -> f32 {
  %0 = arith.extf %arg0 : vector<1xf16> to vector<1xf32>
  %1 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<maximumf>} %0, %0, %arg1 : vector<1xf32>, vector<1xf32> into f32
  return %1 : f32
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
