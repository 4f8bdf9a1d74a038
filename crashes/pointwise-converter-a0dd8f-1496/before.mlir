func.func @f(%arg0: tensor<ui8>) -> tensor<i8> {
  %0 = tosa.cast %arg0 : (tensor<ui8>) -> tensor<i8>
  return %0 : tensor<i8>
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
