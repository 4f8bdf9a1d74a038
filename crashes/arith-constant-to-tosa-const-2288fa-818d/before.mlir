func.func @f() -> tensor<0xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<0xf32>
  return %cst : tensor<0xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-arith-const-to-tosa-const))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
