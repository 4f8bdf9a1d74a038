#map = affine_map<() -> ()>
func.func @f(%arg0: tensor<i32>, %arg1: i32) -> tensor<i32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = []} outs(%arg0 : tensor<i32>) attrs =  {root} {
  ^bb0(%out: i32):
    %1 = arith.addi %out, %arg1 : i32
    linalg.yield %1 : i32
  } -> tensor<i32>
  return %0 : tensor<i32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %split_op, %combining_op, %for_op = transform.structured.tile_reduction_using_for %0 by tile_sizes = [] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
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
