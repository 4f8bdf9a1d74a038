"builtin.module"() ({
  "func.func"() <{function_type = (i32, tensor<?x?x1xi32>, index) -> tensor<?x?x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: tensor<?x?x1xi32>, %arg2: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "tensor.insert"(%arg0, %arg1, %0, %1, %0) : (i32, tensor<?x?x1xi32>, index, index, index) -> tensor<2x?x1xi32>
    %3 = "tensor.cast"(%2) : (tensor<2x?x1xi32>) -> tensor<?x?x1xi32>
    "func.return"(%3) : (tensor<?x?x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()