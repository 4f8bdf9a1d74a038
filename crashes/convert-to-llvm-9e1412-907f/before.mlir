func.func @f(%arg0: index) {
  cf.br ^bb1(%arg0 : index)
^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
  return
^bb2:  // no predecessors
  cf.br ^bb1(%0 : index)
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
