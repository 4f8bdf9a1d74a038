"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i64 (i64)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg6: i64):
    "llvm.return"(%arg6) : (i64) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i1, i32, i64, i1, i1, i64)>, linkage = #llvm.linkage<external>, sym_name = "helper3", sym_visibility = "private", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i1, %arg1: i32, %arg2: i64, %arg3: i1, %arg4: i1, %arg5: i64):
    %0 = "builtin.unrealized_conversion_cast"(%arg5) : (i64) -> index
    %1 = "builtin.unrealized_conversion_cast"(%arg2) : (i64) -> index
    "llvm.br"(%arg5, %arg1)[^bb1] : (i64, i32) -> ()
  ^bb1(%2: i64, %3: i32):  // 2 preds: ^bb0, ^bb2
    %4 = "builtin.unrealized_conversion_cast"(%2) : (i64) -> index
    "llvm.br"()[^bb5] : () -> ()
  ^bb2:  // no predecessors
    "cf.cond_br"(%arg3, %4, %3, %1)[^bb1, ^bb3] <{operandSegmentSizes = array<i32: 1, 2, 1>}> : (i1, index, i32, index) -> ()
  ^bb3(%5: index):  // pred: ^bb2
    "cf.cond_br"(%arg4)[^bb4, ^bb5] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb4:  // pred: ^bb3
    "cf.br"(%0)[^bb7] : (index) -> ()
  ^bb5:  // 2 preds: ^bb1, ^bb3
    "llvm.cond_br"(%arg0)[^bb6, ^bb6] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb6:  // 2 preds: ^bb5, ^bb5
    "llvm.cond_br"(%arg0, %arg2, %arg2)[^bb7, ^bb7] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i64, i64) -> ()
  ^bb7(%6: i64):  // 3 preds: ^bb4, ^bb6, ^bb6
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()