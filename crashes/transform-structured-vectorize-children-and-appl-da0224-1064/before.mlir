#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<1x1xindex>, %arg1: tensor<1xindex>) -> tensor<1xindex> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg0 : tensor<1x1xindex>) {
  ^bb0(%out: index):
    %2 = linalg.index 1 : index
    %3 = arith.addi %out, %2 : index
    linalg.yield %3 : index
  } -> tensor<1x1xindex>
  %1 = linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<1x1xindex>) outs(%arg1 : tensor<1xindex>) attrs =  {root} {
  ^bb0(%in: index, %out: index):
    %2 = arith.addi %out, %in : index
    linalg.yield %2 : index
  } -> tensor<1xindex>
  return %1 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
