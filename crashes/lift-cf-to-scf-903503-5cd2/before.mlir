func.func @f(%arg0: i32, %arg1: i1, %arg2: i1, %arg3: i1) {
  cf.switch %arg0 : i32, [
    default: ^bb3,
    2: ^bb3,
    0: ^bb4
  ]
^bb1:  // pred: ^bb1
  cf.cond_br %arg1, ^bb1, ^bb2
^bb2:  // pred: ^bb1
  cf.cond_br %arg2, ^bb4, ^bb4
^bb3:  // 2 preds: ^bb0, ^bb0
  cf.cond_br %arg3, ^bb5, ^bb5
^bb4:  // 3 preds: ^bb0, ^bb2, ^bb2
  cf.br ^bb5
^bb5:  // 3 preds: ^bb3, ^bb3, ^bb4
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
