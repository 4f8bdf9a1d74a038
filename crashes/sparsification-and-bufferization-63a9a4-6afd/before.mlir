func.func @f(%arg0: index, %arg1: index, %arg2: tensor<1x1x?xi32>) -> tensor<1x1x?xi32> {
  %c-1 = arith.constant -1 : index
  %dim = tensor.dim %arg2, %c-1 : tensor<1x1x?xi32>
  %extracted_slice = tensor.extract_slice %arg2[%arg0, %arg1, 0] [%c-1, 1, %dim] [1, 1, 1] : tensor<1x1x?xi32> to tensor<?x?xi32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg2[%arg0, %arg1, 0] [%dim, 1, %dim] [1, 1, 1] : tensor<?x?xi32> into tensor<1x1x?xi32>
  return %inserted_slice : tensor<1x1x?xi32>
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
