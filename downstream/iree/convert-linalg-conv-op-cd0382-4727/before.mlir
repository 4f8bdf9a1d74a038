#map = affine_map<(d0, d1, d2) -> (d0 + d2, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
util.func public @f(%arg0: tensor<3x1xf32>, %arg1: tensor<1x3xf32>, %arg2: tensor<1xf32>) -> %arg0 as tensor<1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg1, %arg0 : tensor<1x3xf32>, tensor<3x1xf32>) outs(%arg2 : tensor<1xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1xf32>
  util.return %0 : tensor<1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-preprocessing-convert-conv-to-channels-last{tiling-factor=2}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
