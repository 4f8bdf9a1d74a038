"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i8>, tensor<i1>) -> tensor<*xi8>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<i8>, %arg1: tensor<i1>):
    "func.return"(%arg0) : (tensor<i8>) -> ()
  }) : () -> ()
}) : () -> ()