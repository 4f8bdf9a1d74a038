func.func @f(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1x1x1xi32>, %arg2: i32) -> tensor<1x1x1xf32> {
  %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  %1 = linalg.copy ins(%0 : tensor<1x1x1xi32>) outs(%arg0 : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
  return %1 : tensor<1x1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
