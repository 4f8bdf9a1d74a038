"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x?xindex>, tensor<1xindex>) -> tensor<1xindex>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x?xindex>, %arg2: tensor<1xindex>):
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<2x?xindex>, index) -> index
    %4 = "affine.min"(%3) <{map = affine_map<()[s0] -> (0, s0)>}> : (index) -> index
    %5 = "affine.apply"(%3, %4) <{map = affine_map<()[s0, s1] -> (s0 - s1)>}> : (index, index) -> index
    %6 = "affine.apply"(%4) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
    %7 = "affine.apply"(%4) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
    %8 = "tensor.extract_slice"(%arg1, %4) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: 2, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<2x?xindex>, index) -> tensor<2x?xindex>
    %9 = "tensor.extract_slice"(%arg2) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<1xindex>) -> tensor<2xindex>
    %10 = "linalg.generic"(%8, %9) <{indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg5: index, %arg6: index):
      "linalg.yield"(%arg6) : (index) -> ()
    }) {root} : (tensor<2x?xindex>, tensor<2xindex>) -> tensor<2xindex>
    %11 = "affine.apply"(%4) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
    %12 = "tensor.insert_slice"(%10, %arg2) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<2xindex>, tensor<1xindex>) -> tensor<1xindex>
    %13 = "affine.apply"(%3, %4) <{map = affine_map<()[s0, s1] -> (s0 - s1 - 1)>}> : (index, index) -> index
    %14 = "affine.apply"(%3, %4) <{map = affine_map<()[s0, s1] -> (s0 - s1 - 1)>}> : (index, index) -> index
    %15 = "affine.apply"(%3, %4) <{map = affine_map<()[s0, s1] -> (s0 - s1)>}> : (index, index) -> index
    %16 = "tensor.extract_slice"(%arg1, %4, %15) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: 0, -9223372036854775808>, static_sizes = array<i64: 2, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<2x?xindex>, index, index) -> tensor<2x?xindex>
    %17 = "tensor.extract_slice"(%12) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<1xindex>) -> tensor<2xindex>
    %18 = "linalg.generic"(%16, %17) <{indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "linalg.yield"(%arg4) : (index) -> ()
    }) {root} : (tensor<2x?xindex>, tensor<2xindex>) -> tensor<2xindex>
    %19 = "affine.apply"(%3, %4) <{map = affine_map<()[s0, s1] -> (s0 - s1 - 1)>}> : (index, index) -> index
    %20 = "tensor.insert_slice"(%18, %12) <{operandSegmentSizes = array<i32: 1, 1, 0, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (tensor<2xindex>, tensor<1xindex>) -> tensor<1xindex>
    "func.return"(%20) : (tensor<1xindex>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.split"(%0) <{dimension = 0 : i64, static_chunk_sizes = 0 : i64}> : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()