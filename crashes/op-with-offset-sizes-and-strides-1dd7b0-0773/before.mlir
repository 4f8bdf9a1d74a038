func.func @f(%arg0: tensor<1x2x2xf32>) -> tensor<1x2xf32> {
  %c0 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[0, %c0, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2x2xf32> to tensor<1x2xf32>
  return %extracted_slice : tensor<1x2xf32>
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
