func.func @f(%arg0: tensor<1x1xbf16>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0, %arg0 : tensor<1x1xbf16>, tensor<1x1xbf16>) outs(%arg1 : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(arith-expand{include-bf16=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
