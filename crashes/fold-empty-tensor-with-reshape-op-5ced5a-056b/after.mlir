"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1xi32>, sym_name = "f"}> ({
    %0 = "tensor.empty"() : () -> tensor<0xi32>
    %1 = "tensor.cast"(%0) : (tensor<0xi32>) -> tensor<1xi32>
    "func.return"(%1) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()