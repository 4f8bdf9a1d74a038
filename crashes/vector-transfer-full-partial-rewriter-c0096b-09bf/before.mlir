func.func @f(%arg0: vector<1xi32>, %arg1: tensor<?xi32>, %arg2: tensor<1xi32>) -> tensor<1xi32> {
  %0 = affine.for %arg3 = 1 to 2 iter_args(%arg4 = %arg2) -> (tensor<1xi32>) {
    %1 = vector.transfer_write %arg0, %arg1[%arg3] : vector<1xi32>, tensor<?xi32>
    %inserted_slice = tensor.insert_slice %1 into %arg4[0] [%arg3] [1] : tensor<?xi32> into tensor<1xi32>
    affine.yield %inserted_slice : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.vector.split_transfer_full_partial split_transfer_strategy = "vector-transfer"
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
