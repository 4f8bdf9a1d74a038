func.func @f(%arg0: tensor<index>, %arg1: index) -> tensor<index> {
  cf.br ^bb1
^bb1:  // pred: ^bb0
  %inserted = tensor.insert %arg1 into %arg0[] : tensor<index>
  return %arg0 : tensor<index>
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(one-shot-bufferize{bufferize-function-boundaries})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
