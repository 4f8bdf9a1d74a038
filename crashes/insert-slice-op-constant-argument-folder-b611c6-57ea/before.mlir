func.func @f(%arg0: tensor<?x2xf32>, %arg1: tensor<?x2x1xf32>) -> tensor<?x2x1xf32> {
  %c1 = arith.constant 1 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0, 0, 0] [%c1, 2, 1] [1, 1, 1] : tensor<?x2xf32> into tensor<?x2x1xf32>
  return %inserted_slice : tensor<?x2x1xf32>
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
