func.func @f() -> tensor<?x1x1x1xi32> {
  %c1 = arith.constant 1 : index
  %0 = tensor.empty(%c1) : tensor<?xi32>
  %expanded = tensor.expand_shape %0 [[0, 1]] output_shape [%c1, 0] : tensor<?xi32> into tensor<?x1xi32>
  %expanded_0 = tensor.expand_shape %expanded [[0, 1, 2], [3]] output_shape [0, 0, 0, 0] : tensor<?x1xi32> into tensor<?x1x1x1xi32>
  return %expanded_0 : tensor<?x1x1x1xi32>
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
