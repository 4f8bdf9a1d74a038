"builtin.module"() ({
  "func.func"() <{function_type = (i1) -> (), sym_name = "helper0", sym_visibility = "private"}> ({
  ^bb0(%arg1: i1):
    "llvm.cond_br"(%arg1)[^bb1, ^bb2] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb1:  // pred: ^bb0
    "llvm.br"()[^bb2] : () -> ()
  ^bb2:  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: index):
    %0 = "builtin.unrealized_conversion_cast"(%arg0) : (index) -> i64
    "llvm.br"(%0)[^bb2] : (i64) -> ()
  ^bb1(%1: index):  // no predecessors
    "cf.br"(%1)[^bb2] : (index) -> ()
  ^bb2(%2: i64):  // 2 preds: ^bb0, ^bb1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()