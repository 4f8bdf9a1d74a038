#map = affine_map<(d0, d1, d2, d3, d4) -> (-d3 + 7, d1, d0, d2, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d3)>
func.func @f(%arg0: tensor<8x1x?x1x1xi32>, %arg1: tensor<8xi32>) -> tensor<8xi32> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel", "reduction", "parallel", "parallel"]} ins(%arg0 : tensor<8x1x?x1x1xi32>) outs(%arg1 : tensor<8xi32>) attrs =  {root} {
  ^bb0(%in: i32, %out: i32):
    linalg.yield %out : i32
  } -> tensor<8xi32>
  return %0 : tensor<8xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 1, 0, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
