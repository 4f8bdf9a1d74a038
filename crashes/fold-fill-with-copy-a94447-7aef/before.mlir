func.func @f(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: i32) -> tensor<f32> {
  %0 = linalg.fill ins(%arg2 : i32) outs(%arg1 : tensor<i32>) -> tensor<i32>
  %1 = linalg.copy ins(%0 : tensor<i32>) outs(%arg0 : tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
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
