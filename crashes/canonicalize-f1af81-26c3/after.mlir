"builtin.module"() ({
  "func.func"() <{function_type = (i1, i32, index, i1, index) -> index, sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: index, %arg3: i1, %arg4: index):
    "llvm.br"()[^bb1] : () -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    "llvm.cond_br"(%arg0, %arg0, %arg2)[^bb3, ^bb4] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, i1, index) -> ()
  ^bb3(%0: i1, %1: index):  // 2 preds: ^bb2, ^bb4
    "llvm.cond_br"(%0, %1, %arg4)[^bb5, ^bb5] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, index, index) -> ()
  ^bb4:  // pred: ^bb2
    "llvm.br"(%arg3, %arg4)[^bb3] : (i1, index) -> ()
  ^bb5(%2: index):  // 2 preds: ^bb3, ^bb3
    "func.return"(%2) : (index) -> ()
  }) : () -> ()
}) : () -> ()