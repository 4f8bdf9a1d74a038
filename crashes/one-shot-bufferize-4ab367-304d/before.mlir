func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<?xi32>) -> tensor<1xi32> {
  %c-1 = arith.constant -1 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[%c-1] [%c-1] [1] : tensor<?xi32> into tensor<1xi32>
  %dim = tensor.dim %inserted_slice, %c-1 : tensor<1xi32>
  %extracted_slice = tensor.extract_slice %inserted_slice[%c-1] [%dim] [1] : tensor<1xi32> to tensor<?xi32>
  %inserted_slice_0 = tensor.insert_slice %extracted_slice into %inserted_slice[%c-1] [%c-1] [1] : tensor<?xi32> into tensor<1xi32>
  return %inserted_slice_0 : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
