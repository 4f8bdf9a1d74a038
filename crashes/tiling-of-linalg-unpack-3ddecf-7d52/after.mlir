"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<?x?xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>, %arg2: tensor<?x?xi32>):
    %2 = "linalg.generic"(%arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
    ^bb0(%arg6: i32):
      "linalg.yield"(%arg6) : (i32) -> ()
    }) : (tensor<?x?xi32>) -> tensor<?x?xi32>
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1 : index}> : () -> index
    %6 = "arith.constant"() <{value = 1 : index}> : () -> index
    %7 = "scf.for"(%4, %5, %6, %arg1) ({
    ^bb0(%arg3: index, %arg4: tensor<1xi32>):
      %8 = "arith.constant"() <{value = 0 : index}> : () -> index
      %9 = "tensor.dim"(%arg2, %8) : (tensor<?x?xi32>, index) -> index
      %10 = "arith.constant"() <{value = 1 : index}> : () -> index
      %11 = "tensor.dim"(%arg2, %10) : (tensor<?x?xi32>, index) -> index
      %12 = "tensor.extract_slice"(%arg2, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<?x?xi32>, index) -> tensor<1x1xi32>
      %13 = "linalg.generic"(%12) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
      ^bb0(%arg5: i32):
        "linalg.yield"(%arg5) : (i32) -> ()
      }) : (tensor<1x1xi32>) -> tensor<1x1xi32>
      %14 = "tensor.extract_slice"(%2, %arg3, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: -9223372036854775808, 0>, static_sizes = array<i64: 1, -9223372036854775808>, static_strides = array<i64: 1, 1>}> : (tensor<?x?xi32>, index, index) -> tensor<1x?xi32>
      %15 = "tensor.extract_slice"(%arg4, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi32>, index) -> tensor<1xi32>
      %16 = "linalg.unpack"(%13, %15, %3) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: -9223372036854775808>}> {root} : (tensor<1x1xi32>, tensor<1xi32>, index) -> tensor<1xi32>
      %17 = "tensor.insert_slice"(%16, %arg4, %arg3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, static_offsets = array<i64: -9223372036854775808>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<1xi32>, tensor<1xi32>, index) -> tensor<1xi32>
      "scf.yield"(%17) : (tensor<1xi32>) -> ()
    }) : (index, index, index, tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%7) : (tensor<1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:2 = "transform.structured.fuse"(%0) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_tile_sizes = array<i64: 1>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()