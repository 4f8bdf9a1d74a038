"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xindex>) -> tensor<?xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xindex>):
    %0 = "tensor.extract_slice"(%arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xindex>) -> tensor<index>
    %1 = "tensor.empty"() : () -> tensor<1xindex>
    %2 = "tensor.insert_slice"(%0, %1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<index>, tensor<1xindex>) -> tensor<1xindex>
    "func.return"(%2) : (tensor<1xindex>) -> ()
  }) : () -> ()
}) : () -> ()