"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1xindex>, sym_name = "f"}> ({
    %2 = "arith.constant"() <{value = dense<0> : tensor<1xindex>}> : () -> tensor<1xindex>
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -1>, static_low = array<i64: 0>}> ({
    ^bb0(%arg3: index):
      "tensor.yield"(%3) : (index) -> ()
    }) : (tensor<1xindex>) -> tensor<0xindex>
    %5 = "linalg.generic"(%2, %4) <{indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: index, %arg2: index):
      "linalg.yield"(%arg2) : (index) -> ()
    }) {root} : (tensor<1xindex>, tensor<0xindex>) -> tensor<0xindex>
    %6 = "tensor.extract_slice"(%5) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<0xindex>) -> tensor<1xindex>
    "func.return"(%6) : (tensor<1xindex>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "none", nofold_flags = [0, 0, 0], padding_dimensions = [1], padding_values = [0 : index, 0 : index, 0 : index], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()