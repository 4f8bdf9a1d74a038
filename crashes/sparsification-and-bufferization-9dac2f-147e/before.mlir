func.func @f(%arg0: tensor<?x3xi32>, %arg1: index) -> tensor<?x?xi32> {
  %extracted_slice = tensor.extract_slice %arg0[0, 0] [%arg1, %arg1] [1, 1] : tensor<?x3xi32> to tensor<?x?xi32>
  return %extracted_slice : tensor<?x?xi32>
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
