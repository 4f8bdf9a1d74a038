func.func @f(%arg0: i1, %arg1: i32, %arg2: index, %arg3: i1, %arg4: index) -> index {
  llvm.br ^bb1(%arg1 : i32)
^bb1(%0: i32):  // pred: ^bb0
  llvm.br ^bb2(%arg1, %0 : i32, i32)
^bb2(%1: i32, %2: i32):  // pred: ^bb1
  llvm.cond_br %arg0, ^bb3(%2, %arg0 : i32, i1), ^bb4(%1, %2 : i32, i32)
^bb3(%3: i32, %4: i1):  // pred: ^bb2
  llvm.cond_br %4, ^bb5(%4, %4, %3 : i1, i1, i32), ^bb7
^bb4(%5: i32, %6: i32):  // pred: ^bb2
  llvm.br ^bb6(%2 : i32)
^bb5(%7: i1, %8: i1, %9: i32):  // pred: ^bb3
  return %arg2 : index
^bb6(%10: i32):  // pred: ^bb4
  llvm.cond_br %arg3, ^bb7, ^bb7
^bb7:  // 3 preds: ^bb3, ^bb6, ^bb6
  return %arg4 : index
}

{-#
  external_resources: {
    mlir_reproducer: {
      pipeline: "builtin.module(canonicalize{region-simplify=aggressive})",
      disable_threading: true,
      verify_each: true
    }
  }
#-}
