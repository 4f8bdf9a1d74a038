#map = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<?x?xi32>) -> tensor<1xi32> {
  %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg1 : tensor<?x?xi32>) {
  ^bb0(%out: i32):
    linalg.yield %out : i32
  } -> tensor<?x?xi32>
  %c1 = arith.constant 1 : index
  %unpack = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%c1] into %arg0 {root} : tensor<?x?xi32> -> tensor<1xi32>
  return %unpack : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match attributes {root} in %arg0 : (!transform.any_op) -> !transform.any_op
    %transformed, %loops = transform.structured.fuse %0 tile_sizes [1] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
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
