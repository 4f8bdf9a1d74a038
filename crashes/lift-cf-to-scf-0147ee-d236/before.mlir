func.func @f(%arg0: i32, %arg1: i1, %arg2: i1, %arg3: i1) {
  cf.cond_br %arg1, ^bb4(%arg0 : i32), ^bb4(%arg0 : i32)
^bb1(%0: i32):  // pred: ^bb1
  cf.cond_br %arg2, ^bb1(%0 : i32), ^bb2(%0 : i32)
^bb2(%1: i32):  // pred: ^bb1
  cf.cond_br %arg3, ^bb4(%0 : i32), ^bb3(%arg1, %1, %arg0 : i1, i32, i32)
^bb3(%2: i1, %3: i32, %4: i32):  // pred: ^bb2
  cf.cond_br %2, ^bb4(%0 : i32), ^bb4(%3 : i32)
^bb4(%5: i32):  // 5 preds: ^bb0, ^bb0, ^bb2, ^bb3, ^bb3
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
