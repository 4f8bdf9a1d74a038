"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i64)>, linkage = #llvm.linkage<external>, sym_name = "f", visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i64):
    "llvm.br"(%arg0)[^bb1] : (i64) -> ()
  ^bb1(%0: i64):  // 2 preds: ^bb0, ^bb2
    %1 = "builtin.unrealized_conversion_cast"(%0) : (i64) -> index
    "llvm.return"() : () -> ()
  ^bb2:  // no predecessors
    "cf.br"(%1)[^bb1] : (index) -> ()
  }) : () -> ()
}) : () -> ()