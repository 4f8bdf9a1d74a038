func.func @f(%arg0: tensor<?xf32>, %arg1: index, %arg2: tensor<2xf32>, %arg3: f32) -> tensor<2xf32> {
  %0 = vector.broadcast %arg3 : f32 to vector<f32>
  %1 = vector.transfer_write %0, %arg2[%arg1] : vector<f32>, tensor<2xf32>
  %inserted_slice = tensor.insert_slice %arg0 into %1[1] [%arg1] [1] : tensor<?xf32> into tensor<2xf32>
  return %inserted_slice : tensor<2xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.structured.vectorize_children_and_apply_patterns %0 : (!transform.any_op) -> !transform.any_op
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
