func.func @f(%arg0: index) -> index {
  return %arg0 : index
}
func.func private @helper3(%arg0: i1, %arg1: i32, %arg2: index, %arg3: i1, %arg4: i1, %arg5: index) {
  cf.br ^bb1(%arg5, %arg1 : index, i32)
^bb1(%0: index, %1: i32):  // 2 preds: ^bb0, ^bb2
  cf.br ^bb5
^bb2:  // no predecessors
  cf.cond_br %arg3, ^bb1(%0, %1 : index, i32), ^bb3(%arg2 : index)
^bb3(%2: index):  // pred: ^bb2
  cf.cond_br %arg4, ^bb4, ^bb5
^bb4:  // pred: ^bb3
  cf.br ^bb7(%arg5 : index)
^bb5:  // 2 preds: ^bb1, ^bb3
  cf.cond_br %arg0, ^bb6, ^bb6
^bb6:  // 2 preds: ^bb5, ^bb5
  cf.cond_br %arg0, ^bb7(%arg2 : index), ^bb7(%arg2 : index)
^bb7(%3: index):  // 3 preds: ^bb4, ^bb6, ^bb6
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
