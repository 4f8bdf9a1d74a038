func.func @f() -> tensor<?xi1> {
  %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
  %1 = tosa.greater_equal %0, %0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<?xi1>
  return %1 : tensor<?xi1>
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
