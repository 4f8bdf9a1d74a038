"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1xf32>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<1.401300e-45> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.negate"(%0, %0, %0) : (tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    "func.return"(%1) : (tensor<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()