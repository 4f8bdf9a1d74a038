"builtin.module"() ({
  "func.func"() <{function_type = (f16) -> bf16, sym_name = "f"}> ({
  ^bb0(%arg0: f16):
    "func.return"(%arg0) : (f16) -> ()
  }) : () -> ()
}) : () -> ()