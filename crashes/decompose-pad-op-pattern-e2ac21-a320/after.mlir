"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xindex>) -> tensor<3xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xindex>):
    %0 = "arith.constant"() <{value = 3 : index}> : () -> index
    %1 = "tensor.empty"() : () -> tensor<3xindex>
    %2 = "tensor.generate"() ({
    ^bb0(%arg1: index):
      "tensor.yield"(%arg1) : (index) -> ()
    }) : () -> tensor<3xindex>
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "tensor.dim"(%arg0, %3) : (tensor<?xindex>, index) -> index
    %5 = "tensor.insert_slice"(%arg0, %2, %4) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 3>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<?xindex>, tensor<3xindex>, index) -> tensor<3xindex>
    "func.return"(%5) : (tensor<3xindex>) -> ()
  }) : () -> ()
}) : () -> ()