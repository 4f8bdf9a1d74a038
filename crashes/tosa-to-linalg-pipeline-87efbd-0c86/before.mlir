func.func @f(%arg0: tensor<1xf32>) -> tensor<*xi32> {
  %0 = tosa.concat %arg0, %arg0 {axis = 0 : i32} : (tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  %1 = tosa.argmax %0 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<*xi32>
  return %1 : tensor<*xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(tosa-infer-shapes))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
