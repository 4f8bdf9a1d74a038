"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<1x2x1xf32>) -> tensor<1x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: tensor<1x2x1xf32>):
    %0 = "tensor.extract_slice"(%arg1, %arg0) <{operandSegmentSizes = array<i32: 1, 0, 0, 1>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 1, 2>, static_strides = array<i64: -9223372036854775808, 1, 1>}> : (tensor<1x2x1xf32>, index) -> tensor<1x2xf32>
    "func.return"(%0) : (tensor<1x2xf32>) -> ()
  }) : () -> ()
}) : () -> ()