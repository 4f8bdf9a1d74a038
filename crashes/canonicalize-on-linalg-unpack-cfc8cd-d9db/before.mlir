func.func @f(%arg0: tensor<2x1x1xi32>, %arg1: tensor<1x2xi32>) -> tensor<1x1xi32> {
  %c0 = arith.constant 0 : index
  %unpack = linalg.unpack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [1] into %arg1 : tensor<2x1x1xi32> -> tensor<1x2xi32>
  %extracted_slice = tensor.extract_slice %unpack[0, %c0] [1, 1] [1, 1] : tensor<1x2xi32> to tensor<1x1xi32>
  return %extracted_slice : tensor<1x1xi32>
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
