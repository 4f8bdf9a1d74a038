#map = affine_map<(d0, d1) -> ()>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1)>
func.func @f(%arg0: tensor<f32>, %arg1: tensor<1xf32>, %arg2: tensor<1xindex>) -> tensor<1xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel"]} ins(%arg0, %arg1 : tensor<f32>, tensor<1xf32>) outs(%arg2 : tensor<1xindex>) attrs =  {root} {
  ^bb0(%in: f32, %in_0: f32, %out: index):
    %1 = arith.divui %out, %out : index
    linalg.yield %1 : index
  } -> tensor<1xindex>
  return %0 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {nofold_flags = [0, 0, 0], padding_dimensions = [0, 1], padding_values = [0.000000e+00 : f32, 0.000000e+00 : f32, 0 : index]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
