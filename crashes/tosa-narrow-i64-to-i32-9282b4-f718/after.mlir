"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<2xi32>):
    "tosa.variable_write"(%arg0) <{name = "v0"}> : (tensor<2xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "tosa.variable"() <{initial_value = dense<0> : tensor<2xi64>, sym_name = "v0", type = i64, var_shape = dense<2> : tensor<1xindex>}> : () -> ()
}) : () -> ()