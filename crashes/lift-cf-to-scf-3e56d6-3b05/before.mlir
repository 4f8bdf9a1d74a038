func.func @f(%arg0: i1, %arg1: i1) {
  cf.cond_br %arg1, ^bb2, ^bb2
^bb1:  // pred: ^bb1
  cf.cond_br %arg0, ^bb1, ^bb3
^bb2:  // 2 preds: ^bb0, ^bb0
  cf.cond_br %arg1, ^bb3, ^bb3
^bb3:  // 3 preds: ^bb1, ^bb2, ^bb2
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(lift-cf-to-scf)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
