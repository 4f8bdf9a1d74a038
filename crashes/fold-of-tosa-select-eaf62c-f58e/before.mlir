func.func @f(%arg0: tensor<i8>, %arg1: tensor<i1>) -> tensor<*xi8> {
  %0 = tosa.select %arg1, %arg0, %arg0 : (tensor<i1>, tensor<i8>, tensor<i8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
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
