#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
func.func @f(%arg0: tensor<1xi64>) -> tensor<1xi64> {
  %cst = arith.constant dense<289> : tensor<1x1xi64>
  %0:2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} outs(%cst, %arg0 : tensor<1x1xi64>, tensor<1xi64>) attrs =  {root} {
  ^bb0(%out: i64, %out_0: i64):
    linalg.yield %out_0, %out_0 : i64, i64
  } -> (tensor<1x1xi64>, tensor<1xi64>)
  return %0#1 : tensor<1xi64>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [1, 2] {copy_back_op = "none", nofold_flags = [0, 0], padding_dimensions = [0, 1], padding_values = [0, 0]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
