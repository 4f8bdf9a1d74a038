func.func @f(%arg0: index, %arg1: tensor<2xi32>) -> tensor<2xi32> {
  %extracted_slice = tensor.extract_slice %arg1[0] [%arg0] [2] : tensor<2xi32> to tensor<?xi32>
  %cast = tensor.cast %extracted_slice : tensor<?xi32> to tensor<2xi32>
  return %cast : tensor<2xi32>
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
