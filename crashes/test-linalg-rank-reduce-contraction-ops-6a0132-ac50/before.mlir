func.func @f(%arg0: tensor<1x1xi16>, %arg1: tensor<1x1xi32>) -> tensor<1x1xi32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg1 : tensor<1x1xi16>, tensor<1x1xi32>) outs(%arg1 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-rank-reduce-contraction-ops))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
