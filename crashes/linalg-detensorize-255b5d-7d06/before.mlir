func.func @f(%arg0: i1) {
  cf.br ^bb1
^bb1:  // 2 preds: ^bb0, ^bb2
  cf.cond_br %arg0, ^bb2, ^bb3
^bb2:  // pred: ^bb1
  cf.br ^bb1
^bb3:  // pred: ^bb1
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(func.func(linalg-detensorize))",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
