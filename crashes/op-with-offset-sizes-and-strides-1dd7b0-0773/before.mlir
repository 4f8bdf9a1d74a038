func.func @f(%arg0: tensor<1x1x?x?xf32>) -> tensor<?x1x2xf32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg0[0, 0, %c1, 0] [%c1, 1, 2, 1] [1, 1, 1, 1] : tensor<1x1x?x?xf32> to tensor<?x1x2xf32>
  return %extracted_slice : tensor<?x1x2xf32>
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
