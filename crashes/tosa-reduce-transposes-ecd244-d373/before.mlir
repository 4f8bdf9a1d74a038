func.func @f() -> tensor<1x2x1xi1> {
  %0 = "tosa.const"() <{values = dense<[[[true, false]]]> : tensor<1x1x2xi1>}> : () -> tensor<1x1x2xi1>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 2, 0>} : (tensor<1x1x2xi1>) -> tensor<1x2x1xi1>
  return %1 : tensor<1x2x1xi1>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-reduce-transposes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
