func.func @f(%arg0: tensor<?x?xf32>, %arg1: f32, %arg2: tensor<?xf32>, %arg3: index) -> tensor<?x?xf32> {
  %padded = tensor.pad %arg2 low[0] high[0] {
  ^bb0(%arg4: index):
    tensor.yield %arg1 : f32
  } : tensor<?xf32> to tensor<?xf32>
  %dim = tensor.dim %arg0, %arg3 : tensor<?x?xf32>
  %0 = tensor.empty(%dim, %arg3) : tensor<?x?xf32>
  %pack = linalg.pack %padded inner_dims_pos = [0] inner_tiles = [%dim] into %0 : tensor<?xf32> -> tensor<?x?xf32>
  return %pack : tensor<?x?xf32>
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
