"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<0xf32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<0xf32>}> : () -> tensor<0xf32>
    "func.return"(%0) : (tensor<0xf32>) -> ()
  }) : () -> ()
}) : () -> ()