#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
func.func @f() -> tensor<1xindex> {
  %cst = arith.constant dense<0> : tensor<1xindex>
  %0 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["reduction", "parallel"]} ins(%cst : tensor<1xindex>) outs(%cst : tensor<1xindex>) attrs =  {root} {
  ^bb0(%in: index, %out: index):
    linalg.yield %out : index
  } -> tensor<1xindex>
  return %0 : tensor<1xindex>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2] {copy_back_op = "none", nofold_flags = [0, 0, 0], padding_dimensions = [1], padding_values = [0 : index, 0 : index, 0 : index]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
