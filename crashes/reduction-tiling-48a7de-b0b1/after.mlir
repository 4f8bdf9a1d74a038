"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x1x?x1xi32>, tensor<1x1x1x1xi32>, tensor<1x1x?x1xi32>) -> tensor<1x1x?x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?x1x?x1xi32>, %arg2: tensor<1x1x1x1xi32>, %arg3: tensor<1x1x?x1xi32>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<?x1x?x1xi32>, index) -> index
    %4 = "arith.constant"() <{value = 2 : index}> : () -> index
    %5 = "tensor.dim"(%arg1, %4) : (tensor<?x1x?x1xi32>, index) -> index
    %6 = "arith.constant"() <{value = 2 : index}> : () -> index
    %7 = "tensor.dim"(%arg3, %6) : (tensor<1x1x?x1xi32>, index) -> index
    %8 = "tensor.empty"(%3, %7) : (index, index) -> tensor<?x1x?x1x1xi32>
    %9 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %10 = "linalg.fill"(%9, %8) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg11: i32, %arg12: i32):
      "linalg.yield"(%arg11) : (i32) -> ()
    }) : (i32, tensor<?x1x?x1x1xi32>) -> tensor<?x1x?x1x1xi32>
    %11 = "scf.forall"(%10) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 1>}> ({
    ^bb0(%arg6: index, %arg7: tensor<?x1x?x1x1xi32>):
      %14 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %15 = "affine.apply"(%7) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %16 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %17 = "affine.apply"(%7) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %18 = "tensor.extract_slice"(%arg1, %arg6, %3, %7) <{operandSegmentSizes = array<i32: 1, 1, 2, 0>, static_offsets = array<i64: 0, 0, -9223372036854775808, 0>, static_sizes = array<i64: -9223372036854775808, 1, -9223372036854775808, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<?x1x?x1xi32>, index, index, index) -> tensor<?x1x?x1xi32>
      %19 = "tensor.extract_slice"(%arg2, %arg6) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 0, 0, -9223372036854775808, 0>, static_sizes = array<i64: 1, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x1x1x1xi32>, index) -> tensor<1x1x1x1xi32>
      %20 = "tensor.extract_slice"(%arg7, %arg6, %3, %7) <{operandSegmentSizes = array<i32: 1, 1, 2, 0>, static_offsets = array<i64: 0, 0, 0, 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1, -9223372036854775808, 1, 1>, static_strides = array<i64: 1, 1, 1, 1, 1>}> : (tensor<?x1x?x1x1xi32>, index, index, index) -> tensor<?x1x?x1xi32>
      %21 = "linalg.generic"(%18, %19, %20) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
      ^bb0(%arg8: i32, %arg9: i32, %arg10: i32):
        %22 = "arith.addi"(%arg9, %arg10) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "linalg.yield"(%22) : (i32) -> ()
      }) {root} : (tensor<?x1x?x1xi32>, tensor<1x1x1x1xi32>, tensor<?x1x?x1xi32>) -> tensor<?x1x?x1xi32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%21, %arg7, %arg6, %3, %7) <{operandSegmentSizes = array<i32: 1, 1, 1, 2, 0>, static_offsets = array<i64: 0, 0, 0, 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1, -9223372036854775808, 1, 1>, static_strides = array<i64: 1, 1, 1, 1, 1>}> : (tensor<?x1x?x1xi32>, tensor<?x1x?x1x1xi32>, index, index, index) -> ()
      }) : () -> ()
    }) : (tensor<?x1x?x1x1xi32>) -> tensor<?x1x?x1x1xi32>
    %12 = "linalg.reduce"(%11, %arg3) <{dimensions = array<i64: 4>}> ({
    ^bb0(%arg4: i32, %arg5: i32):
      %13 = "arith.addi"(%arg4, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%13) : (i32) -> ()
    }) : (tensor<?x1x?x1x1xi32>, tensor<1x1x?x1xi32>) -> tensor<1x1x?x1xi32>
    "func.return"(%12) : (tensor<1x1x?x1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 0, 0, 0, 0, 0, 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()