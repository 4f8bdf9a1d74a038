"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>, tensor<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>, %arg1: tensor<f32>):
    %0 = "tosa.add"(%arg0, %arg0) : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xf32>
    %1 = "tosa.sub"(%0, %arg1) : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()