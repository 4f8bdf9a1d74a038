#map = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 + d4, d2 + d5, d6)>
#map1 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map2 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
func.func @f(%arg0: tensor<1x1x1x1xf32>, %arg1: tensor<1x1x?x1xf32>) -> tensor<1x1x?x1xf32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%arg0, %arg0 : tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>) outs(%arg1 : tensor<1x1x?x1xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1x1x?x1xf32>
  return %0 : tensor<1x1x?x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(iree-codegen-convolution-to-igemm))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
