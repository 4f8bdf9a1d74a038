func.func @f(%arg0: i1, %arg1: index, %arg2: i32, %arg3: i1, %arg4: i1, %arg5: index, %arg6: i1, %arg7: index) {
  cf.br ^bb1(%arg7, %arg2 : index, i32)
^bb1(%0: index, %1: i32):  // 2 preds: ^bb0, ^bb2
  cf.switch %arg2 : i32, [
    default: ^bb3(%arg3, %0, %arg0 : i1, index, i1)]
^bb2(%2: index):  // no predecessors
  cf.cond_br %arg4, ^bb1(%2, %1 : index, i32), ^bb5
^bb3(%3: i1, %4: index, %5: i1):  // pred: ^bb1
  cf.cond_br %5, ^bb7, ^bb4(%4 : index)
^bb4(%6: index):  // pred: ^bb3
  cf.cond_br %3, ^bb5, ^bb7
^bb5:  // 2 preds: ^bb2, ^bb4
  cf.cond_br %arg6, ^bb6(%6, %arg5 : index, index), ^bb6(%arg7, %arg1 : index, index)
^bb6(%7: index, %8: index):  // 2 preds: ^bb5, ^bb5
  cf.br ^bb7
^bb7:  // 3 preds: ^bb3, ^bb4, ^bb6
  return
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(convert-cf-to-llvm)",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
