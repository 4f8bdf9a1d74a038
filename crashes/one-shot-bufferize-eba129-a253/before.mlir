func.func @f(%arg0: tensor<index>, %arg1: i1) {
  cf.br ^bb1(%arg0 : tensor<index>)
^bb1(%0: tensor<index>):  // 2 preds: ^bb0, ^bb1
  %1 = arith.select %arg1, %0, %0 : tensor<index>
  cf.cond_br %arg1, ^bb1(%1 : tensor<index>), ^bb2
^bb2:  // pred: ^bb1
  return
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
