func.func @f(%arg0: tensor<f32>, %arg1: tensor<1x1xf32>) -> tensor<1x1xf32> {
  %expanded = tensor.expand_shape %arg0 [] output_shape [1] : tensor<f32> into tensor<1xf32>
  %pack = linalg.pack %expanded inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<1xf32> -> tensor<1x1xf32>
  return %pack : tensor<1x1xf32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(test-linalg-data-layout-propagation)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
