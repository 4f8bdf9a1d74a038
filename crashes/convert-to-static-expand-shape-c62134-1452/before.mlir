func.func @f(%arg0: tensor<1x1xi32>) -> tensor<?x1x1x1xi32> {
  %cast = tensor.cast %arg0 : tensor<1x1xi32> to tensor<?x1xi32>
  %expanded = tensor.expand_shape %cast [[0, 1, 2], [3]] output_shape [0, 0, 0, 0] : tensor<?x1xi32> into tensor<?x1x1x1xi32>
  return %expanded : tensor<?x1x1x1xi32>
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
