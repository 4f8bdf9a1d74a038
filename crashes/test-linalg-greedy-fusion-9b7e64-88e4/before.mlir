func.func @f(%arg0: tensor<1xf32>, %arg1: f32) -> tensor<f32> {
  %padded = tensor.pad %arg0 low[0] high[0] {
  ^bb0(%arg2: index):
    tensor.yield %arg1 : f32
  } : tensor<1xf32> to tensor<1xf32>
  %extracted_slice = tensor.extract_slice %padded[0] [1] [1] : tensor<1xf32> to tensor<f32>
  return %extracted_slice : tensor<f32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-greedy-fusion))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
