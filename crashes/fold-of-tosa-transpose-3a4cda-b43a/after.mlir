"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>) -> tensor<*xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>):
    "func.return"(%arg0) : (tensor<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()