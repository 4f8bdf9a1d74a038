func.func @f(%arg0: tensor<1x?x2xi32>, %arg1: tensor<1x?xi32>, %arg2: i32) -> tensor<1x?x2xi32> {
  %pack = linalg.pack %arg1 padding_value(%arg2 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<1x?xi32> -> tensor<1x?x2xi32>
  return %pack : tensor<1x?x2xi32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%arg0: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %arg0 : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %0 {
      transform.apply_patterns.linalg.decompose_pack_unpack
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
