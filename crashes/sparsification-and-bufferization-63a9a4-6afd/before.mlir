func.func @f(%arg0: index, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %c-1 = arith.constant -1 : index
  %dim = tensor.dim %arg1, %c-1 : tensor<1xi32>
  %extracted_slice = tensor.extract_slice %arg1[%arg0] [%c-1] [1] : tensor<1xi32> to tensor<?xi32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[%arg0] [%dim] [1] : tensor<?xi32> into tensor<1xi32>
  return %inserted_slice : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsification-and-bufferization)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
