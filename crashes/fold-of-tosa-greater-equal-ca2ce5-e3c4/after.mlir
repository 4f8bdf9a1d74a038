"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<?xi1>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<true> : tensor<?xi1>}> : () -> tensor<?xi1>
    "func.return"(%0) : (tensor<?xi1>) -> ()
  }) : () -> ()
}) : () -> ()