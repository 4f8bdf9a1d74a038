#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
func.func @f(%arg0: tensor<2x?xindex>, %arg1: tensor<1xindex>) -> tensor<1xindex> {
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg0 : tensor<2x?xindex>) outs(%arg1 : tensor<1xindex>) attrs =  {root} {
  ^bb0(%in: index, %out: index):
    linalg.yield %out : index
  } -> tensor<1xindex>
  return %0 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.split %0 after 0  {dimension = 0 : i64} : !transform.any_op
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
