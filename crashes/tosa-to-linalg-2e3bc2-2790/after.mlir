"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xui8>) -> tensor<*xui8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xui8>):
    "func.return"(%arg0) : (tensor<1xui8>) -> ()
  }) : () -> ()
}) : () -> ()