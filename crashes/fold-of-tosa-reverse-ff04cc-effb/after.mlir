"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>):
    "func.return"(%arg0) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()