"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x?xi1>) -> tensor<?xi1>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x?xi1>):
    %0 = "tensor.pad"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 0>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg1: index, %arg2: index):
      "tensor.yield"(<<NULL VALUE>>) : (<<NULL TYPE>>) -> ()
    }) : (tensor<1x?xi1>) -> tensor<1x?xi1>
    %1 = "tensor.collapse_shape"(%0) <{reassociation = [[0, 1]]}> : (tensor<1x?xi1>) -> tensor<?xi1>
    "func.return"(%1) : (tensor<?xi1>) -> ()
  }) : () -> ()
}) : () -> ()