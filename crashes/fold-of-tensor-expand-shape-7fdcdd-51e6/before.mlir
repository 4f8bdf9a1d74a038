func.func @f() -> tensor<?xf32> {
  %cst = arith.constant dense<0.000000e+00> : tensor<f32>
  %expanded = tensor.expand_shape %cst [] output_shape [1] : tensor<f32> into tensor<?xf32>
  return %expanded : tensor<?xf32>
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
