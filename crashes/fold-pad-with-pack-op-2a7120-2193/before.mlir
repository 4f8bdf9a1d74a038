func.func @f(%arg0: tensor<1x3xi32>, %arg1: tensor<1x4x4xi32>, %arg2: i32) -> tensor<1x4x4xi32> {
  %padded = tensor.pad %arg0 low[0, 0] high[3, 1] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg2 : i32
  } : tensor<1x3xi32> to tensor<4x4xi32>
  %pack = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<4x4xi32> -> tensor<1x4x4xi32>
  return %pack : tensor<1x4x4xi32>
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
