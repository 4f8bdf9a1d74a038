"builtin.module"() ({
  "func.func"() <{function_type = (i1, index, i32, i1, i1, index, i1, index) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i1, %arg1: index, %arg2: i32, %arg3: i1, %arg4: i1, %arg5: index, %arg6: i1, %arg7: index):
    %0 = "builtin.unrealized_conversion_cast"(%arg1) : (index) -> i64
    %1 = "builtin.unrealized_conversion_cast"(%arg5) : (index) -> i64
    %2 = "builtin.unrealized_conversion_cast"(%arg7) : (index) -> i64
    "llvm.br"(%2, %arg2)[^bb1] : (i64, i32) -> ()
  ^bb1(%3: i64, %4: i32):  // 2 preds: ^bb0, ^bb2
    "llvm.switch"(%arg2, %arg3, %3, %arg0)[^bb3] <{case_operand_segments = array<i32>, operandSegmentSizes = array<i32: 1, 3, 0>}> : (i32, i1, i64, i1) -> ()
  ^bb2(%5: index):  // no predecessors
    "cf.cond_br"(%arg4, %5, %4)[^bb1, ^bb5] <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i1, index, i32) -> ()
  ^bb3(%6: i1, %7: i64, %8: i1):  // pred: ^bb1
    "llvm.cond_br"(%8, %7)[^bb7, ^bb4] <{operandSegmentSizes = array<i32: 1, 0, 1>}> : (i1, i64) -> ()
  ^bb4(%9: i64):  // pred: ^bb3
    "llvm.cond_br"(%6)[^bb5, ^bb7] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb5:  // 2 preds: ^bb2, ^bb4
    "llvm.cond_br"(%arg6, %9, %1, %2, %0)[^bb6, ^bb6] <{operandSegmentSizes = array<i32: 1, 2, 2>}> : (i1, i64, i64, i64, i64) -> ()
  ^bb6(%10: i64, %11: i64):  // 2 preds: ^bb5, ^bb5
    "llvm.br"()[^bb7] : () -> ()
  ^bb7:  // 3 preds: ^bb3, ^bb4, ^bb6
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()