#map = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>
#map1 = affine_map<(d0, d1, d2, d3, d4) -> (d2)>
func.func @f(%arg0: tensor<1xindex>, %arg1: tensor<1x1x2x1xindex>) -> tensor<1xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%arg1 : tensor<1x1x2x1xindex>) outs(%arg0 : tensor<1xindex>) attrs =  {root} {
  ^bb0(%in: index, %out: index):
    %1 = linalg.index 3 : index
    %2 = arith.addi %1, %out : index
    linalg.yield %2 : index
  } -> tensor<1xindex>
  return %0 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [0, 0, 0, 1, 0] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
