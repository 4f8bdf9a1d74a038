func.func @f(%arg0: tensor<ui8>) -> tensor<i32> {
  %0 = tosa.cast %arg0 : (tensor<ui8>) -> tensor<i32>
  return %0 : tensor<i32>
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
