func.func @f(%arg0: tensor<?x?xf32>, %arg1: tensor<?xf32>, %arg2: index) -> tensor<?x?xf32> {
  %pack = linalg.pack %arg1 inner_dims_pos = [0] inner_tiles = [%arg2] into %arg0 : tensor<?xf32> -> tensor<?x?xf32>
  return %pack : tensor<?x?xf32>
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
