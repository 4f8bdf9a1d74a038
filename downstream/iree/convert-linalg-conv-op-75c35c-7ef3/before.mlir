#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 + d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map2 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
util.func public @f(%arg0: tensor<1x?x1xf32>, %arg1: tensor<1x1x1xf32>) -> %arg0 as tensor<1x1x1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg0, %arg0 : tensor<1x?x1xf32>, tensor<1x?x1xf32>) outs(%arg1 : tensor<1x1x1xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1x1x1xf32>
  util.return %0 : tensor<1x1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-preprocessing-convert-conv-to-channels-last))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
