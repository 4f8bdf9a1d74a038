func.func @f(%arg0: index, %arg1: tensor<2x1xi32>, %arg2: tensor<1x1x8x1xi32>) -> tensor<2x1xi32> {
  %cast = tensor.cast %arg2 : tensor<1x1x8x1xi32> to tensor<1x1x8x?xi32>
  %unpack = linalg.unpack %cast inner_dims_pos = [1, 0] inner_tiles = [8, %arg0] into %arg1 : tensor<1x1x8x?xi32> -> tensor<2x1xi32>
  return %unpack : tensor<2x1xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
