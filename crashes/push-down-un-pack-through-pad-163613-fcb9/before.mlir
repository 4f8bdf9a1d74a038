func.func @f(%arg0: tensor<?x3xf32>, %arg1: f32, %arg2: tensor<?xf32>) -> tensor<?xf32> {
  %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [3] into %arg2 : tensor<?x3xf32> -> tensor<?xf32>
  %padded = tensor.pad %unpack low[0] high[0] {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %padded : tensor<?xf32>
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
