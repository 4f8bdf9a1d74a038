"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<1xi32>, index) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: tensor<1xi32>, %arg2: index):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "tensor.extract_slice"(%arg1, %arg0, %0) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<1xi32>, index, index) -> tensor<1xi32>
    "func.return"(%1) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()