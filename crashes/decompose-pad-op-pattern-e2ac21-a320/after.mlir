"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x?xindex>, index) -> tensor<1x3xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x?xindex>, %arg1: index):
    %0 = "arith.constant"() <{value = 3 : index}> : () -> index
    %1 = "tensor.empty"() : () -> tensor<1x3xindex>
    %2 = "linalg.fill"(%arg1, %1) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: index, %arg3: index):
      "linalg.yield"(%arg2) : (index) -> ()
    }) : (index, tensor<1x3xindex>) -> tensor<1x3xindex>
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "tensor.dim"(%arg0, %3) : (tensor<1x?xindex>, index) -> index
    %5 = "tensor.insert_slice"(%arg0, %2, %arg1, %4) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, static_offsets = array<i64: -9223372036854775808, 3>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<1x?xindex>, tensor<1x3xindex>, index, index) -> tensor<1x3xindex>
    "func.return"(%5) : (tensor<1x3xindex>) -> ()
  }) : () -> ()
}) : () -> ()