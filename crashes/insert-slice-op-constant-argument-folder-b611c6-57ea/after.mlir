"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x2xf32>, tensor<?x2x1xf32>) -> tensor<?x2x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x2xf32>, %arg1: tensor<?x2x1xf32>):
    %0 = "tensor.cast"(%arg0) : (tensor<?x2xf32>) -> tensor<2x1xf32>
    %1 = "tensor.insert_slice"(%0, %arg1) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 2, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<2x1xf32>, tensor<?x2x1xf32>) -> tensor<?x2x1xf32>
    "func.return"(%1) : (tensor<?x2x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()