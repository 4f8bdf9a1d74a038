func.func @f(%arg0: index, %arg1: tensor<1xi32>, %arg2: index) -> tensor<1xi32> {
  %c1 = arith.constant 1 : index
  %extracted_slice = tensor.extract_slice %arg1[%arg0] [%c1] [1] : tensor<1xi32> to tensor<?xi32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg1[%arg2] [%c1] [1] : tensor<?xi32> into tensor<1xi32>
  return %inserted_slice : tensor<1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-tensor-transform-patterns{test-drop-redundant-insert-slice-rank-expansion=true})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
