func.func @f(%arg0: memref<1x1xi32>) {
  linalg.matmul ins(%arg0, %arg0 : memref<1x1xi32>, memref<1x1xi32>) outs(%arg0 : memref<1x1xi32>)
  return
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["linalg.matmul"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %tiled_linalg_op, %loops = transform.structured.tile_using_for %0 tile_sizes [0, 0, 2] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    %1 = transform.structured.promote %tiled_linalg_op {force_full_tiles = [false, false], operands_to_promote = [0, 0], use_full_tiles_by_default} : (!transform.any_op) -> !transform.any_op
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
