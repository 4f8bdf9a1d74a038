func.func @f(%arg0: tensor<?xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
  %c2 = arith.constant 2 : index
  %inserted_slice = tensor.insert_slice %arg0 into %arg1[0] [%c2] [1] : tensor<?xi32> into tensor<1xi32>
  return %inserted_slice : tensor<1xi32>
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
