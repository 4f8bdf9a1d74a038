func.func @f(%arg0: index, %arg1: tensor<1xi32>, %arg2: i32) -> tensor<?xi32> {
  %padded = tensor.pad %arg1 low[0] high[1] {
  ^bb0(%arg3: index):
    tensor.yield %arg2 : i32
  } : tensor<1xi32> to tensor<2xi32>
  %extracted_slice = tensor.extract_slice %padded[1] [%arg0] [1] : tensor<2xi32> to tensor<?xi32>
  return %extracted_slice : tensor<?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-swap-subtensor-padtensor}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
