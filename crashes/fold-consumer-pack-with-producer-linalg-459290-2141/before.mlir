func.func @f(%arg0: tensor<?xindex>, %arg1: index, %arg2: tensor<4x?xindex>, %arg3: index) -> tensor<4x?xindex> {
  %transposed = linalg.transpose ins(%arg0 : tensor<?xindex>) outs(%arg0 : tensor<?xindex>) permutation = [0] 
  %pack = linalg.pack %transposed padding_value(%arg3 : index) inner_dims_pos = [0] inner_tiles = [%arg1] into %arg2 : tensor<?xindex> -> tensor<4x?xindex>
  return %pack : tensor<4x?xindex>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(test-linalg-transform-patterns{test-fold-into-pack-and-unpack}))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
