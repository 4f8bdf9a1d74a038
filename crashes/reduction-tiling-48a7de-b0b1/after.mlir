"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x1x1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?x1x1x1xi32>, %arg2: tensor<1x1x1x1xi32>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<?x1x1x1xi32>, index) -> index
    %4 = "tensor.empty"(%3) : (index) -> tensor<?x1x1x1x1xi32>
    %5 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %6 = "linalg.fill"(%5, %4) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg10: i32, %arg11: i32):
      "linalg.yield"(%arg10) : (i32) -> ()
    }) : (i32, tensor<?x1x1x1x1xi32>) -> tensor<?x1x1x1x1xi32>
    %7 = "scf.forall"(%6) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 1>}> ({
    ^bb0(%arg5: index, %arg6: tensor<?x1x1x1x1xi32>):
      %10 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %11 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %12 = "tensor.extract_slice"(%arg1, %arg5, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: 0, 0, -9223372036854775808, 0>, static_sizes = array<i64: -9223372036854775808, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<?x1x1x1xi32>, index, index) -> tensor<?x1x1x1xi32>
      %13 = "tensor.extract_slice"(%arg2, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 0, 0, -9223372036854775808, 0>, static_sizes = array<i64: 1, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1>}> : (tensor<1x1x1x1xi32>, index) -> tensor<1x1x1x1xi32>
      %14 = "tensor.extract_slice"(%arg6, %arg5, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: 0, 0, 0, 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1, 1>}> : (tensor<?x1x1x1x1xi32>, index, index) -> tensor<?x1x1x1xi32>
      %15 = "linalg.generic"(%12, %13, %14) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4, d2 + d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>, affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
      ^bb0(%arg7: i32, %arg8: i32, %arg9: i32):
        %16 = "arith.addi"(%arg8, %arg9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "linalg.yield"(%16) : (i32) -> ()
      }) {root} : (tensor<?x1x1x1xi32>, tensor<1x1x1x1xi32>, tensor<?x1x1x1xi32>) -> tensor<?x1x1x1xi32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%15, %arg6, %arg5, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 1, 0>, static_offsets = array<i64: 0, 0, 0, 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1, 1, 1, 1>, static_strides = array<i64: 1, 1, 1, 1, 1>}> : (tensor<?x1x1x1xi32>, tensor<?x1x1x1x1xi32>, index, index) -> ()
      }) : () -> ()
    }) : (tensor<?x1x1x1x1xi32>) -> tensor<?x1x1x1x1xi32>
    %8 = "linalg.reduce"(%7, %arg2) <{dimensions = array<i64: 4>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %9 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%9) : (i32) -> ()
    }) : (tensor<?x1x1x1x1xi32>, tensor<1x1x1x1xi32>) -> tensor<1x1x1x1xi32>
    "func.return"(%8) : (tensor<1x1x1x1xi32>) -> ()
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