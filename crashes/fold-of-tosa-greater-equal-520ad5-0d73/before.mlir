func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<128> : tensor<ui8>}> : () -> tensor<ui8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<ui8>}> : () -> tensor<ui8>
  %2 = tosa.greater_equal %0, %1 : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
  return %2 : tensor<i1>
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
