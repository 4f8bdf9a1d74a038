func.func @f() {
  return
}
func.func private @helper0(%arg0: index, %arg1: i1) {
  cf.cond_br %arg1, ^bb1(%arg0 : index), ^bb2
^bb1(%0: index):  // pred: ^bb0
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  return
}
func.func private @helper1(%arg0: index) {
  cf.br ^bb3
^bb1(%0: index, %1: index):  // no predecessors
  cf.br ^bb2
^bb2:  // pred: ^bb1
  cf.br ^bb4(%0 : index)
^bb3:  // pred: ^bb0
  cf.br ^bb4(%arg0 : index)
^bb4(%2: index):  // 2 preds: ^bb2, ^bb3
  cf.br ^bb5
^bb5:  // pred: ^bb4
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
