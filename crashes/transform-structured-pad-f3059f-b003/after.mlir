"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi64>) -> tensor<1xi64>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi64>):
    %2 = "arith.constant"() <{value = dense<0> : tensor<1xi64>}> : () -> tensor<1xi64>
    %3 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %4 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg5: index):
      "tensor.yield"(%3) : (i64) -> ()
    }) : (tensor<1xi64>) -> tensor<2xi64>
    %5 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %6 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg4: index):
      "tensor.yield"(%5) : (i64) -> ()
    }) : (tensor<1xi64>) -> tensor<0xi64>
    %7 = "linalg.map"(%4, %6) ({
    ^bb0(%arg2: i64, %arg3: i64):
      "linalg.yield"(%arg2) : (i64) -> ()
    }) {root} : (tensor<2xi64>, tensor<0xi64>) -> tensor<0xi64>
    %8 = "tensor.extract_slice"(%7) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<0xi64>) -> tensor<1xi64>
    %9 = "bufferization.materialize_in_destination"(%8, %2) : (tensor<1xi64>, tensor<1xi64>) -> tensor<1xi64>
    "func.return"(%9) : (tensor<1xi64>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "bufferization.materialize_in_destination", nofold_flags = [0, 0], padding_dimensions = [0], padding_values = [0, 0], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()