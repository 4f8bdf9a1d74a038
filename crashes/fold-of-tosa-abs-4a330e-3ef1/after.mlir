"builtin.module"() ({
  "func.func"() <{function_type = (tensor<i32>) -> tensor<*xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<i32>):
    %0 = "tosa.abs"(%arg0) : (tensor<i32>) -> tensor<i32>
    "func.return"(%0) : (tensor<i32>) -> ()
  }) : () -> ()
}) : () -> ()