"builtin.module"() ({
  "func.func"() <{function_type = () -> i28, sym_name = "f"}> ({
    %0 = "emitc.constant"() <{value = 1 : i28}> : () -> i28
    "func.return"(%0) : (i28) -> ()
  }) : () -> ()
}) : () -> ()