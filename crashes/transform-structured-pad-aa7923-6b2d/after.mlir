"builtin.module"() ({
  "func.func"() <{function_type = () -> tensor<1x1x1xi16>, sym_name = "f"}> ({
    %2 = "arith.constant"() <{value = dense<-2> : tensor<1x1x1xi16>}> : () -> tensor<1x1x1xi16>
    %3 = "arith.constant"() <{value = 0 : i16}> : () -> i16
    %4 = "tensor.pad"(%2) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: -3, -3, -3>, static_low = array<i64: 0, 0, 0>}> ({
    ^bb0(%arg4: index, %arg5: index, %arg6: index):
      "tensor.yield"(%3) : (i16) -> ()
    }) : (tensor<1x1x1xi16>) -> tensor<-2x-2x-2xi16>
    %5 = "linalg.generic"(%4) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg3: i16):
      "linalg.yield"(%arg3) : (i16) -> ()
    }) {root} : (tensor<-2x-2x-2xi16>) -> tensor<-2x-2x-2xi16>
    %6 = "tensor.extract_slice"(%5) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0, 0, 0>, static_sizes = array<i64: 1, 1, 1>, static_strides = array<i64: 1, 1, 1>}> : (tensor<-2x-2x-2xi16>) -> tensor<1x1x1xi16>
    %7 = "linalg.copy"(%6, %2) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: i16, %arg2: i16):
      "linalg.yield"(%arg1) : (i16) -> ()
    }) : (tensor<1x1x1xi16>, tensor<1x1x1xi16>) -> tensor<1x1x1xi16>
    "func.return"(%7) : (tensor<1x1x1xi16>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:3 = "transform.structured.pad"(%0) <{copy_back_op = "linalg.copy", nofold_flags = [0, 0], padding_dimensions = [0, 1, 2], padding_values = [0 : i16, 0 : i16], static_pad_to_multiple_of = array<i64: 2, 1, 1>, transpose_paddings = []}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()