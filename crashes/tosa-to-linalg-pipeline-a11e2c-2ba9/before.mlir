func.func @f(%arg0: tensor<1x2x3xf32>) -> tensor<1x3xi32> {
  %0 = tosa.argmax %arg0 {axis = 1 : i32} : (tensor<1x2x3xf32>) -> tensor<1x3xi32>
  return %0 : tensor<1x3xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-to-linalg))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
