func.func @f(%arg0: tensor<1xui8>) -> tensor<*xui8> {
  %0 = tosa.reverse %arg0 {axis = 0 : i32} : (tensor<1xui8>) -> tensor<*xui8>
  return %0 : tensor<*xui8>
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
