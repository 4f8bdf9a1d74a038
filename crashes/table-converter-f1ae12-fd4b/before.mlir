func.func @f(%arg0: tensor<1xi8>) -> tensor<*xi8> {
  %0 = tosa.table %arg0, %arg0 : (tensor<1xi8>, tensor<1xi8>) -> tensor<*xi8>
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
