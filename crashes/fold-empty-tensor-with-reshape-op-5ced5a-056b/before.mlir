func.func @f() -> tensor<1xi32> {
  %0 = tensor.empty() : tensor<i32>
  %expanded = tensor.expand_shape %0 [] output_shape [0] : tensor<i32> into tensor<1xi32>
  return %expanded : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fold-unit-extent-dims)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
