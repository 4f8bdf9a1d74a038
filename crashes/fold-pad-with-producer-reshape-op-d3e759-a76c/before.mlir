func.func @f(%arg0: f32, %arg1: tensor<f32>) -> tensor<2xf32> {
  %expanded = tensor.expand_shape %arg1 [] output_shape [1] : tensor<f32> into tensor<1xf32>
  %padded = tensor.pad %expanded low[0] high[1] {
  ^bb0(%arg2: index):
    tensor.yield %arg0 : f32
  } : tensor<1xf32> to tensor<2xf32>
  return %padded : tensor<2xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-elementwise-fusion-patterns{fuse-with-reshape-by-collapsing=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
