func.func @f() -> tensor<1xui8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<1xui8>) -> tensor<*xui8>
  %2 = tosa.reverse %1 {axis = 0 : i32} : (tensor<*xui8>) -> tensor<1xui8>
  return %2 : tensor<1xui8>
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
