func.func @f(%arg0: tensor<2xi64>) {
  tosa.variable_write @v0, %arg0 : tensor<2xi64>
  return
}
tosa.variable @v0 = dense<0> : tensor<2xi64>

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-narrow-i64-to-i32{aggressive-rewrite=true convert-function-boundaries=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
