func.func private @helper0(%arg0: i1) {
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  cf.br ^bb2
^bb2:  // 2 preds: ^bb0, ^bb1
  return
}
func.func @f(%arg0: index) {
  cf.br ^bb2(%arg0 : index)
^bb1(%0: index):  // no predecessors
  cf.br ^bb2(%0 : index)
^bb2(%1: index):  // 2 preds: ^bb0, ^bb1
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
