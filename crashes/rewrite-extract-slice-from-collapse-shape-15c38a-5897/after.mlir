"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x?x1x1xi32>, index) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x?x1x1xi32>, %arg1: index):
    %0 = "tensor.empty"(%arg1) : (index) -> tensor<?xi32>
    %1 = "tensor.extract_slice"(%arg0, %arg1) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 0, 0, 0>, static_sizes = array<i64: 1, -9223372036854775808, 1, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x?x1x1xi32>, index) -> tensor<1x?x1x1xi32>
    %2 = "tensor.collapse_shape"(%1) <{reassociation = [[0], [1], [2, 3]]}> : (tensor<1x?x1x1xi32>) -> tensor<1x?x1xi32>
    %3 = "tensor.insert_slice"(%2, %0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, -9223372036854775808, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<1x?x1xi32>, tensor<?xi32>, index) -> tensor<?xi32>
    "func.return"(%3) : (tensor<?xi32>) -> ()
  }) : () -> ()
}) : () -> ()