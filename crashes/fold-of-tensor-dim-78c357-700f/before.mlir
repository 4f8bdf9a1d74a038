func.func @f(%arg0: tensor<1xi32>) -> tensor<1xi32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty(%c0, %c0) : tensor<?x?xi32>
  %dim = tensor.dim %0, %c0 : tensor<?x?xi32>
  %unpack = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%dim] into %arg0 : tensor<?x?xi32> -> tensor<1xi32>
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
