func.func @f() -> tensor<2x3x2xi1> {
  %0 = "tosa.const"() <{values = dense<[[[true, false, true], [false, true, false]], [[true, false, false], [true, false, true]]]> : tensor<2x2x3xi1>}> : () -> tensor<2x2x3xi1>
  %1 = tosa.transpose %0 {perms = array<i32: 1, 2, 0>} : (tensor<2x2x3xi1>) -> tensor<2x3x2xi1>
  return %1 : tensor<2x3x2xi1>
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
