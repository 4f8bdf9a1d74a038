func.func @f(%arg0: tensor<i64>) -> tensor<i64> {
  %0 = tosa.arithmetic_right_shift %arg0, %arg0 {round = false} : (tensor<i64>, tensor<i64>) -> tensor<i64>
  return %0 : tensor<i64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-narrow-i64-to-i32{aggressive-rewrite=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
