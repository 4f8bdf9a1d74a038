"builtin.module"() ({
  "func.func"() <{function_type = (i32) -> i2, sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0 = "emitc.cast"(%arg0) : (i32) -> ui32
    %1 = "emitc.cast"(%0) : (ui32) -> ui2
    %2 = "emitc.cast"(%1) : (ui2) -> i2
    "func.return"(%2) : (i2) -> ()
  }) : () -> ()
}) : () -> ()