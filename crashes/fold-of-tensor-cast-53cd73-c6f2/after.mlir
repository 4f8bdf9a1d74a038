"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1xi32>, sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %1 = "tosa.negate"(%0, %0, %0) : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%1) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()