func.func @f(%arg0: tensor<i1>, %arg1: tensor<i64>) -> tensor<i64> {
  %0 = tosa.cond_if %arg0 : tensor<i1> -> tensor<i64> {
    tosa.yield %arg1 : tensor<i64>
  } else {
    %cst = arith.constant dense<1> : tensor<i64>
    tosa.yield %cst : tensor<i64>
  }
  return %0 : tensor<i64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-narrow-i64-to-i32))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
