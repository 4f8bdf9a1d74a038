func.func @f(%arg0: tensor<?xi32>, %arg1: i32, %arg2: index) -> tensor<1x?xi32> {
  %padded = tensor.pad %arg0 low[0] high[0] {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : i32
  } : tensor<?xi32> to tensor<?xi32>
  %0 = tensor.empty(%arg2) : tensor<1x?xi32>
  %pack = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [%arg2] into %0 : tensor<?xi32> -> tensor<1x?xi32>
  return %pack : tensor<1x?xi32>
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
