"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<1x?xindex>) -> tensor<1x1xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: tensor<1x?xindex>):
    %0 = "tensor.concat"(%arg1, %arg1) <{dim = 1 : i64}> : (tensor<1x?xindex>, tensor<1x?xindex>) -> tensor<1x?xindex>
    %1 = "linalg.fill"(%arg0, %0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: index, %arg3: index):
      "linalg.yield"(%arg2) : (index) -> ()
    }) : (index, tensor<1x?xindex>) -> tensor<1x?xindex>
    "func.return"(%1) : (tensor<1x?xindex>) -> ()
  }) : () -> ()
}) : () -> ()