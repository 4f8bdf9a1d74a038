"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xf32>) -> tensor<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xf32>):
    %0 = "arith.constant"() <{value = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "arith.maximumf"(%arg0, %0) <{fastmath = #arith.fastmath<none>}> : (tensor<?xf32>, tensor<1xf32>) -> tensor<1xf32>
    "func.return"(%1) : (tensor<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()