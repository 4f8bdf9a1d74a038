"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<*xui8>, sym_name = "f"}> ({
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xui8>}> : () -> tensor<*xui8>
    "func.return"(%0) : (tensor<*xui8>) -> ()
  }) : () -> ()
}) : () -> ()