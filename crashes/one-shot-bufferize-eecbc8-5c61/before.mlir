func.func @f(%arg0: index, %arg1: tensor<2x?xi32>) -> tensor<?x?xi32> {
  %extracted_slice = tensor.extract_slice %arg1[0, 0] [%arg0, %arg0] [1, 1] : tensor<2x?xi32> to tensor<?x?xi32>
  return %extracted_slice : tensor<?x?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
