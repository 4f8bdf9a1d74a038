func.func @f(%arg0: tensor<2xf64>) -> tensor<2xf64> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<2xf64>) -> tensor<2xf64>
  return %0 : tensor<2xf64>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-narrow-f64-to-f32))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
