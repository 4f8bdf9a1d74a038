#map = affine_map<(d0) -> (d0)>
func.func @f(%arg0: tensor<1xi32>, %arg1: i32) -> tensor<1xi32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["reduction"]} outs(%arg0 : tensor<1xi32>) attrs =  {root} {
  ^bb0(%out: i32):
    %1 = arith.addi %arg1, %out : i32
    linalg.yield %1 : i32
  } -> tensor<1xi32>
  return %0 : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %fill_op, %split_op, %combining_op, %forall_op = transform.structured.tile_reduction_using_forall %0 by num_threads = [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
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
