func.func @f(%arg0: tensor<1xf32>, %arg1: f32, %arg2: index) -> tensor<1x1xf32> {
  %dim = tensor.dim %arg0, %arg2 : tensor<1xf32>
  %padded = tensor.pad %arg0 nofold low[0] high[0] {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : f32
  } : tensor<1xf32> to tensor<1xf32>
  %expanded = tensor.expand_shape %padded [[0, 1]] output_shape [1, %dim] : tensor<1xf32> into tensor<1x1xf32>
  return %expanded : tensor<1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(linalg-fuse-elementwise-ops)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
