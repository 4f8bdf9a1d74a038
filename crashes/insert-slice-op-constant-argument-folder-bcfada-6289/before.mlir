func.func @f(%arg0: tensor<?x?x?xf32>, %arg1: tensor<1x?xf32>, %arg2: index) -> tensor<?x?x?xf32> {
  %c0 = arith.constant 0 : index
  %inserted_slice = tensor.insert_slice %arg1 into %arg0[0, 0, %c0] [1, %arg2, 1] [1, 1, 1] : tensor<1x?xf32> into tensor<?x?x?xf32>
  return %inserted_slice : tensor<?x?x?xf32>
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
