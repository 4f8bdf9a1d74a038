func.func @f(%arg0: tensor<f32>) -> tensor<*xui8> {
  %0 = tosa.cast %arg0 : (tensor<f32>) -> tensor<*xui8>
  return %0 : tensor<*xui8>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-convert-integer-type-to-signless))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
