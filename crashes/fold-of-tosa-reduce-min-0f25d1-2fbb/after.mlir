"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x1xf32>) -> tensor<1x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1x1xf32>):
    %0 = "arith.constant"() <{value = dense<1.401300e-45> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.matmul"(%arg0, %arg0, %0, %0) : (tensor<1x1x1xf32>, tensor<1x1x1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1xf32>
    "func.return"(%1) : (tensor<1x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()