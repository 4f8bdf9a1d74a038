func.func @f(%arg0: f32, %arg1: f32, %arg2: i32, %arg3: i1, %arg4: i1, %arg5: i1) {
  cf.switch %arg2 : i32, [
    default: ^bb3(%arg1, %arg1, %arg0 : f32, f32, f32),
    2: ^bb3(%arg1, %arg1, %arg0 : f32, f32, f32),
    0: ^bb4
  ]
^bb1(%0: f32, %1: f32, %2: f32, %3: i32):  // pred: ^bb1
  cf.cond_br %arg3, ^bb1(%arg1, %1, %arg0, %3 : f32, f32, f32, i32), ^bb2(%1 : f32)
^bb2(%4: f32):  // pred: ^bb1
  cf.cond_br %arg4, ^bb4, ^bb4
^bb3(%5: f32, %6: f32, %7: f32):  // 2 preds: ^bb0, ^bb0
  cf.cond_br %arg5, ^bb5(%5 : f32), ^bb5(%5 : f32)
^bb4:  // 3 preds: ^bb0, ^bb2, ^bb2
  cf.br ^bb5(%arg1 : f32)
^bb5(%8: f32):  // 3 preds: ^bb3, ^bb3, ^bb4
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
