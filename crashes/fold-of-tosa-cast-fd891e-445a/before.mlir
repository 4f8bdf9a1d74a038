func.func @f() -> tensor<f32> {
  %cst = arith.constant dense<true> : tensor<i1>
  %0 = tosa.cast %cst : (tensor<i1>) -> tensor<f32>
  return %0 : tensor<f32>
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
