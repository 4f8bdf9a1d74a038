"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, i32) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>, %arg2: i32):
    %2 = "tensor.empty"() : () -> tensor<1x1xi32>
    %3 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %4 = "linalg.fill"(%3, %2) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg8: i32, %arg9: i32):
      "linalg.yield"(%arg8) : (i32) -> ()
    }) : (i32, tensor<1x1xi32>) -> tensor<1x1xi32>
    %5 = "scf.forall"(%4) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 1>}> ({
    ^bb0(%arg5: index, %arg6: tensor<1x1xi32>):
      %8 = "tensor.extract_slice"(%arg6, %arg5, %arg5) <{operandSegmentSizes = array<i32: 1, 2, 0, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<1x1xi32>, index, index) -> tensor<i32>
      %9 = "linalg.generic"(%8) <{indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = [#linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 0, 1>}> ({
      ^bb0(%arg7: i32):
        %10 = "arith.addi"(%arg2, %arg7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "linalg.yield"(%10) : (i32) -> ()
      }) {root} : (tensor<i32>) -> tensor<i32>
      "scf.forall.in_parallel"() ({
        "tensor.parallel_insert_slice"(%9, %arg6, %arg5, %arg5) <{operandSegmentSizes = array<i32: 1, 1, 2, 0, 0>, static_offsets = array<i64: -9223372036854775808, -9223372036854775808>, static_sizes = array<i64: 1, 1>, static_strides = array<i64: 1, 1>}> : (tensor<i32>, tensor<1x1xi32>, index, index) -> ()
      }) : () -> ()
    }) : (tensor<1x1xi32>) -> tensor<1x1xi32>
    %6 = "linalg.reduce"(%5, %arg1) <{dimensions = array<i64: 0, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %7 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%7) : (i32) -> ()
    }) : (tensor<1x1xi32>, tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%6) : (tensor<1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_forall"(%0) <{num_threads = array<i64: 1>, reduction_dims = [], tile_sizes = array<i64>}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()