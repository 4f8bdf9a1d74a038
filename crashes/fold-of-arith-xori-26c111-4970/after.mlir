"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xi32>):
    %0 = "arith.constant"() <{value = dense<0> : tensor<?xi32>}> : () -> tensor<?xi32>
    "func.return"(%0) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()