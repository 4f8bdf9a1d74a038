func.func @f(%arg0: tensor<1xi32>, %arg1: tensor<1x?xi32>, %arg2: tensor<0x0xi32>) -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %dim = tensor.dim %arg2, %c0 : tensor<0x0xi32>
  %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [%dim] into %arg0 : tensor<1x?xi32> -> tensor<1xi32>
  return %unpack : tensor<1xi32>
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
