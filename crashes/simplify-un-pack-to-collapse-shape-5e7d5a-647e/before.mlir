func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<?x2xi32>) -> tensor<?xi32> {
  %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [2] into %arg0 : tensor<?x2xi32> -> tensor<?xi32>
  return %unpack : tensor<?xi32>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-simplify-pack-unpack-patterns=true}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
