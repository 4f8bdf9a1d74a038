func.func @f() -> tensor<i1> {
  %0 = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
  return %0 : tensor<i1>
}
