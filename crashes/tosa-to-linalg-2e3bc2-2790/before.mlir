func.func @f() -> tensor<*xui8> {
  %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<1xui8>
  %1 = tosa.reverse %0 {axis = 0 : i32} : (tensor<1xui8>) -> tensor<*xui8>
  return %1 : tensor<*xui8>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
