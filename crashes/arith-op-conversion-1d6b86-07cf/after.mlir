"builtin.module"() ({
  "func.func"() <{function_type = (i128) -> i128, sym_name = "f"}> ({
  ^bb0(%arg0: i128):
    %0 = "emitc.rem"(%arg0, %arg0) : (i128, i128) -> i128
    "func.return"(%0) : (i128) -> ()
  }) : () -> ()
}) : () -> ()