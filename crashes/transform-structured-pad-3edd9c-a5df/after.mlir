"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi64>) -> tensor<1xi64>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi64>):
    %2 = "arith.constant"() <{value = dense<289> : tensor<1x1xi64>}> : () -> tensor<1x1xi64>
    %3 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %4 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 288, 289>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg5: index, %arg6: index):
      "tensor.yield"(%3) : (i64) -> ()
    }) : (tensor<1x1xi64>) -> tensor<289x290xi64>
    %5 = "arith.constant"() <{value = 0 : i64}> : () -> i64
    %6 = "tensor.pad"(%arg1) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg4: index):
      "tensor.yield"(%5) : (i64) -> ()
    }) : (tensor<1xi64>) -> tensor<2xi64>
    %7:2 = "linalg.generic"(%4, %6) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 2>}> ({
    ^bb0(%arg2: i64, %arg3: i64):
      "linalg.yield"(%arg3, %arg3) : (i64, i64) -> ()
    }) {root} : (tensor<289x290xi64>, tensor<2xi64>) -> (tensor<289x290xi64>, tensor<2xi64>)
    %8 = "tensor.extract_slice"(%7#0) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<289x290xi64>) -> tensor<1x1xi64>
    %9 = "tensor.extract_slice"(%7#1) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<2xi64>) -> tensor<1xi64>
    "func.return"(%9) : (tensor<1xi64>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "none", nofold_flags = [0, 0], padding_dimensions = [0, 1], padding_values = [0, 0], static_pad_to_multiple_of = array<i64: 1, 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()