"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> f8E8M0FNU, sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.sitofp"(%arg0) : (i32) -> i8
    %1 = "builtin.unrealized_conversion_cast"(%0) : (i8) -> f8E8M0FNU
    "func.return"(%1) : (f8E8M0FNU) -> ()
  }) : () -> ()
}) : () -> ()