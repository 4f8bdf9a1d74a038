#map = affine_map<(d0, d1) -> (d1 mod 2)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> ()>
func.func @f(%arg0: tensor<1xf32>, %arg1: tensor<f32>, %arg2: tensor<2xf32>, %arg3: tensor<3xf32>) -> tensor<f32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%arg2, %arg3 : tensor<2xf32>, tensor<3xf32>) outs(%arg0 : tensor<1xf32>) {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %out : f32
  } -> tensor<1xf32>
  %1 = linalg.generic {indexing_maps = [#map2, #map1, #map3], iterator_types = ["parallel", "reduction"]} ins(%0, %0 : tensor<1xf32>, tensor<1xf32>) outs(%arg1 : tensor<f32>) attrs =  {root} {
  ^bb0(%in: f32, %in_0: f32, %out: f32):
    linalg.yield %in_0 : f32
  } -> tensor<f32>
  return %1 : tensor<f32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [0, 1] {apply_cleanup} : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield 
  }
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(transform-interpreter)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
