"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi32>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xi32>, %arg1: tensor<1xi32>):
    %0 = "arith.constant"() <{value = 2 : index}> : () -> index
    %1 = "tensor.cast"(%arg0) : (tensor<?xi32>) -> tensor<2xi32>
    %2 = "tensor.insert_slice"(%1, %arg1, %0) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: -9223372036854775808>, static_strides = array<i64: 1>}> : (tensor<2xi32>, tensor<1xi32>, index) -> tensor<1xi32>
    "func.return"(%2) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()