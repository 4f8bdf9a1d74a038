func.func @f(%arg0: tensor<2xi8>) -> tensor<*xi8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<2xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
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
