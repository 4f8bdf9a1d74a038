"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x3xi32>, tensor<?xi32>) -> tensor<?xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<?x3xi32>, %arg2: tensor<?xi32>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "tensor.dim"(%arg1, %2) : (tensor<?x3xi32>, index) -> index
    %4 = "arith.constant"() <{value = 1 : index}> : () -> index
    %5 = "tensor.expand_shape"(%arg1, %3) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: -9223372036854775808, 3, 1>}> : (tensor<?x3xi32>, index) -> tensor<?x3x1xi32>
    %6 = "tensor.empty"() : () -> tensor<3x?xi32>
    %7 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %8 = "linalg.fill"(%7, %6) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg7: i32, %arg8: i32):
      "linalg.yield"(%arg7) : (i32) -> ()
    }) : (i32, tensor<3x?xi32>) -> tensor<3x?xi32>
    %9 = "linalg.generic"(%5, %8) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d0, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg5: i32, %arg6: i32):
      %12 = "arith.addi"(%arg6, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%12) : (i32) -> ()
    }) : (tensor<?x3x1xi32>, tensor<3x?xi32>) -> tensor<3x?xi32>
    %10 = "linalg.generic"(%9, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      %11 = "arith.addi"(%arg3, %arg4) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%11) : (i32) -> ()
    }) : (tensor<3x?xi32>, tensor<?xi32>) -> tensor<?xi32>
    "func.return"(%10) : (tensor<?xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 0 : i64, split_factor = 3 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()