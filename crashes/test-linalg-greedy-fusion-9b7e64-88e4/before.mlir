func.func @f(%arg0: tensor<1x1xf32>, %arg1: f32, %arg2: index) -> tensor<f32> {
  %padded = tensor.pad %arg0 low[0, 0] high[0, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %arg1 : f32
  } : tensor<1x1xf32> to tensor<1x1xf32>
  %extracted_slice = tensor.extract_slice %padded[0, %arg2] [1, 1] [1, 1] : tensor<1x1xf32> to tensor<f32>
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
