"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<?xi32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    "func.return"(%0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()