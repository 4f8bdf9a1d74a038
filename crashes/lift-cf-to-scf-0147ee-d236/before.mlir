func.func @f(%arg0: i1, %arg1: i1, %arg2: i1) {
  cf.cond_br %arg2, ^bb4, ^bb4
^bb1:  // pred: ^bb1
  cf.cond_br %arg0, ^bb1, ^bb2
^bb2:  // pred: ^bb1
  cf.cond_br %arg1, ^bb4, ^bb3
^bb3:  // pred: ^bb2
  cf.cond_br %arg2, ^bb4, ^bb4
^bb4:  // 5 preds: ^bb0, ^bb0, ^bb2, ^bb3, ^bb3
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
