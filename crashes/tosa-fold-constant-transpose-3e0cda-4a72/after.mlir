"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<?x1xf32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<?x1xf32>}> : () -> tensor<?x1xf32>
    "func.return"(%0) : (tensor<?x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()