"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>):
    %0 = "tosa.concat"(%arg0, %arg0) <{axis = 0 : i32}> : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
    %1 = "tosa.argmax"(%0) <{axis = 1 : i32, nan_mode = #tosa.nan_mode<PROPAGATE>}> : (tensor<2xf32>) -> tensor<2xi32>
    %2 = "tensor.cast"(%1) : (tensor<2xi32>) -> tensor<*xi32>
    "func.return"(%2) : (tensor<*xi32>) -> ()
  }) : () -> ()
}) : () -> ()