func.func @f(%arg0: tensor<*xf32>) -> tensor<*xi32> {
  %0 = tosa.argmax %arg0 {axis = 0 : i32} : (tensor<*xf32>) -> tensor<*xi32>
  return %0 : tensor<*xi32>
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
