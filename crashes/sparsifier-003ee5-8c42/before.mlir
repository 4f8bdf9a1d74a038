func.func @f(%arg0: tensor<i32>) -> tensor<index> {
  %0 = arith.index_cast %arg0 : tensor<i32> to tensor<index>
  return %0 : tensor<index>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(sparsifier)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
