"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, i1) -> (), sym_name = "helper0", sym_visibility = "private"}> ({
  ^bb0(%arg1: index, %arg2: i1):
    %4 = "builtin.unrealized_conversion_cast"(%arg1) : (index) -> i64
    "llvm.cond_br"(%arg2, %4)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i64) -> ()
  ^bb1(%5: i64):  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index) -> (), sym_name = "helper1", sym_visibility = "private"}> ({
  ^bb0(%arg0: index):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (index) -> i64
    "llvm.br"()[^bb3] : () -> ()
  ^bb1(%1: index, %2: index):  // no predecessors
    "cf.br"()[^bb2] : () -> ()
  ^bb2:  // pred: ^bb1
    "cf.br"(%1)[^bb4] : (index) -> ()
  ^bb3:  // pred: ^bb0
    "llvm.br"(%0)[^bb4] : (i64) -> ()
  ^bb4(%3: i64):  // 2 preds: ^bb2, ^bb3
    "llvm.br"()[^bb5] : () -> ()
  ^bb5:  // pred: ^bb4
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()