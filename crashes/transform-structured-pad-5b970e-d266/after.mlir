"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1xindex>, sym_name = "f"}> ({
    %2 = "arith.constant"() <{value = dense<-9223372036854775808> : tensor<1xindex>}> : () -> tensor<1xindex>
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0>, static_low = array<i64: 0>}> ({
    ^bb0(%arg4: index):
      "tensor.yield"(%3) : (index) -> ()
    }) : (tensor<1xindex>) -> tensor<?xindex>
    %5 = "linalg.generic"(%4) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg3: index):
      "linalg.yield"(%arg3) : (index) -> ()
    }) {root} : (tensor<?xindex>) -> tensor<?xindex>
    %6 = "tensor.extract_slice"(%5) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<?xindex>) -> tensor<1xindex>
    %7 = "linalg.copy"(%6, %2) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: index, %arg2: index):
      "linalg.yield"(%arg1) : (index) -> ()
    }) : (tensor<1xindex>, tensor<1xindex>) -> tensor<1xindex>
    "func.return"(%7) : (tensor<1xindex>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "linalg.copy", nofold_flags = [0, 0], padding_dimensions = [0], padding_values = [0 : index, 0 : index], static_pad_to_multiple_of = array<i64: 2>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()