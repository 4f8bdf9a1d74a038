func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<?xi32>, %arg2: tensor<?x4xi32>) -> tensor<?xi32> {
  %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg2 : tensor<?xi32> -> tensor<?x4xi32>
  %unpack = linalg.unpack %pack inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<?x4xi32> -> tensor<?xi32>
  return %unpack : tensor<?xi32>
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
