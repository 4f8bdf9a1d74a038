"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x1xi32>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?x1xi32>, %arg2: tensor<1xi32>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<?x1xi32>, index) -> index
    %4 = "tensor.empty"(%3) : (index) -> tensor<?x1xi32>
    %5 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %6 = "linalg.fill"(%5, %4) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg9: i32, %arg10: i32):
      "linalg.yield"(%arg9) : (i32) -> ()
    }) : (i32, tensor<?x1xi32>) -> tensor<?x1xi32>
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "arith.constant"() <{value = 1 : index}> : () -> index
    %9 = "arith.constant"() <{value = 1 : index}> : () -> index
    %10 = "scf.for"(%7, %8, %9, %6) ({
    ^bb0(%arg5: index, %arg6: tensor<?x1xi32>):
      %13 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %14 = "affine.apply"(%3) <{map = affine_map<()[s0] -> (s0 - 1)>}> : (index) -> index
      %15 = "tensor.extract_slice"(%arg1, %arg5, %3) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_offsets = array<i64: 0, -9223372036854775808>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: 1, 1>}> : (tensor<?x1xi32>, index, index) -> tensor<?x1xi32>
      %16 = "tensor.extract_slice"(%arg6, %3) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: 1, 1>}> : (tensor<?x1xi32>, index) -> tensor<?x1xi32>
      %17 = "linalg.generic"(%15, %16) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
      ^bb0(%arg7: i32, %arg8: i32):
        %19 = "arith.addi"(%arg8, %arg7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
        "linalg.yield"(%19) : (i32) -> ()
      }) : (tensor<?x1xi32>, tensor<?x1xi32>) -> tensor<?x1xi32>
      %18 = "tensor.insert_slice"(%17, %arg6, %3) <{operandSegmentSizes = array<i32: 1, 1, 0, 1, 0>, static_offsets = array<i64: 0, 0>, static_sizes = array<i64: -9223372036854775808, 1>, static_strides = array<i64: 1, 1>}> : (tensor<?x1xi32>, tensor<?x1xi32>, index) -> tensor<?x1xi32>
      "scf.yield"(%18) : (tensor<?x1xi32>) -> ()
    }) : (index, index, index, tensor<?x1xi32>) -> tensor<?x1xi32>
    %11 = "linalg.reduce"(%10, %arg2) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %12 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%12) : (i32) -> ()
    }) : (tensor<?x1xi32>, tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%11) : (tensor<1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.tile_reduction_using_for"(%0) <{reduction_dims = [], tile_sizes = [0, 1]}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()