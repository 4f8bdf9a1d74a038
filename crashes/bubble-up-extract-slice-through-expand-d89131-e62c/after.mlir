"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1x?x?xi32>, index) -> tensor<1x1x1x?x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1x?x?xi32>, %arg2: index):
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "arith.constant"() <{value = 3 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "tensor.expand_shape"(%arg1, %3, %3) <{reassociation = [[0], [1], [2, 3], [4]], static_output_shape = array<i64: 1, 1, 1, -9223372036854775808, -9223372036854775808>}> : (tensor<1x1x?x?xi32>, index, index) -> tensor<1x1x1x?x?xi32>
    %5 = "tensor.dim"(%4, %2) : (tensor<1x1x1x?x?xi32>, index) -> index
    %6 = "affine.linearize_index"(%1, %1, %5) <{disjoint, operandSegmentSizes = array<i32: 2, 1>, static_basis = array<i64: 1, -9223372036854775808>}> : (index, index, index) -> index
    %7 = "tensor.extract_slice"(%arg1, %1, %1, %6, %arg2) <{operandSegmentSizes = array<i32: 1, 4, 0, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: 1, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x1x?x?xi32>, index, index, index, index) -> tensor<1x1x1x1xi32>
    %8 = "tensor.expand_shape"(%7, %3, %3) <{reassociation = [[0], [1], [2, 3], [4]], static_output_shape = array<i64: 1, 1, 1, -9223372036854775808, -9223372036854775808>}> : (tensor<1x1x1x1xi32>, index, index) -> tensor<1x1x1x?x?xi32>
    "func.return"(%8) : (tensor<1x1x1x?x?xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
      "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
        "transform.apply_patterns.tensor.bubble_up_extract_slice"() : () -> ()
      }) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()