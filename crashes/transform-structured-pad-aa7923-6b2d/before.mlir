#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
func.func @f() -> tensor<1x1x1xi16> {
  %cst = arith.constant dense<-2> : tensor<1x1x1xi16>
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel"]} outs(%cst : tensor<1x1x1xi16>) attrs =  {root} {
  ^bb0(%out: i16):
    linalg.yield %out : i16
  } -> tensor<1x1x1xi16>
  return %0 : tensor<1x1x1xi16>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %padded, %pad, %copy = transform.structured.pad %0 pad_to_multiple_of [2, 1, 1] {copy_back_op = "linalg.copy", nofold_flags = [0, 0], padding_dimensions = [0, 1, 2], padding_values = [0 : i16, 0 : i16]} : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
