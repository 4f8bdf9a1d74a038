func.func @f(%arg0: tensor<?x?x?x?x?xf32>, %arg1: index) -> tensor<2x?x?xf32> {
  %c4 = arith.constant 4 : index
  %0 = tensor.empty(%arg1, %arg1, %arg1, %arg1, %c4) : tensor<?x?x?x?x?xf32>
  %transposed = linalg.transpose ins(%arg0 : tensor<?x?x?x?x?xf32>) outs(%0 : tensor<?x?x?x?x?xf32>) permutation = [2, 3, 4, 0, 1] 
  %1 = tensor.empty(%arg1, %arg1) : tensor<2x?x?xf32>
  %unpack = linalg.unpack %transposed outer_dims_perm = [0, 1, 2] inner_dims_pos = [2, 0] inner_tiles = [%arg1, %c4] into %1 {root} : tensor<?x?x?x?x?xf32> -> tensor<2x?x?xf32>
  return %unpack : tensor<2x?x?xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.tensor.fold_into_pack_and_unpack
    } : !transform.any_op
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
