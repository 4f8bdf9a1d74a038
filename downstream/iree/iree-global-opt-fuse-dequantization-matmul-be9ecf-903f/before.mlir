#map = affine_map<(d0, d1, d2) -> ()>
#map1 = affine_map<(d0, d1, d2) -> (d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d1, d2)>
util.func public @f(%arg0: tensor<f32>, %arg1: tensor<1x1xf32>, %arg2: tensor<i8>, %arg3: tensor<1xf32>) -> %arg0 {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg2, %arg3 : tensor<i8>, tensor<1xf32>) outs(%arg1 : tensor<1x1xf32>) {
  ^bb0(%in: i8, %in_0: f32, %out: f32):
    %2 = arith.extui %in : i8 to i32
    %3 = arith.uitofp %2 : i32 to f32
    %4 = arith.subf %3, %out : f32
    %5 = arith.mulf %4, %in_0 : f32
    linalg.yield %5 : f32
  } -> tensor<1x1xf32>
  %1 = linalg.generic {indexing_maps = [#map3, #map2, #map], iterator_types = ["parallel", "reduction", "reduction"]} ins(%arg1, %0 : tensor<1x1xf32>, tensor<1x1xf32>) outs(%arg0 : tensor<f32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    %2 = arith.mulf %in, %in_0 : f32
    %3 = arith.addf %2, %out : f32
    linalg.yield %3 : f32
  } -> tensor<f32>
  util.return %1 : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(util.func(iree-global-opt-fuse-dequantization-matmul))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
