"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<?xf32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<?xf32>}> : () -> tensor<?xf32>
    "func.return"(%0) : (tensor<?xf32>) -> ()
  }) : () -> ()
}) : () -> ()