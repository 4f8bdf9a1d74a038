func.func @f(%arg0: tensor<1x1xf32>, %arg1: tensor<1x1x1xf32>) -> tensor<1x1x1xf32> {
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0] [1, 1, 1] [3, 1, 3] : tensor<1x1xf32> into tensor<1x1x1xf32>
  return %inserted_slice : tensor<1x1x1xf32>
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
