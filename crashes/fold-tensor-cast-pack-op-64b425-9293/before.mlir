func.func @f(%arg0: index) -> tensor<?x1x?x1xi32> {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty(%c0) : tensor<?x1xi32>
  %1 = tensor.empty(%c0, %arg0) : tensor<?x1x?x1xi32>
  %pack = linalg.pack %0 inner_dims_pos = [0, 1] inner_tiles = [%arg0, 1] into %1 : tensor<?x1xi32> -> tensor<?x1x?x1xi32>
  return %pack : tensor<?x1x?x1xi32>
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
