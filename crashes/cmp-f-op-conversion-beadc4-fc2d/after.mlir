"builtin.module"() ({
  "func.func"() <{function_type = (f8E5M2FNUZ) -> i1, sym_name = "f"}> ({
  ^bb0(%arg0: f8E5M2FNUZ):
    %0 = "emitc.cmp"(%arg0, %arg0) <{predicate = 0 : i64}> : (f8E5M2FNUZ, f8E5M2FNUZ) -> i1
    %1 = "emitc.cmp"(%arg0, %arg0) <{predicate = 0 : i64}> : (f8E5M2FNUZ, f8E5M2FNUZ) -> i1
    %2 = "emitc.cmp"(%arg0, %arg0) <{predicate = 0 : i64}> : (f8E5M2FNUZ, f8E5M2FNUZ) -> i1
    %3 = "emitc.logical_and"(%1, %2) : (i1, i1) -> i1
    %4 = "emitc.logical_and"(%3, %0) : (i1, i1) -> i1
    "func.return"(%4) : (i1) -> ()
  }) : () -> ()
}) : () -> ()