"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x2xi32>, tensor<?x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x2xi32>, %arg2: tensor<?x1xi32>, %arg3: tensor<1x1xi32>):
    %2 = "tensor.expand_shape"(%arg1) <{reassociation = [[0], [1, 2]], static_output_shape = array<i64: 1, 2, 1>}> : (tensor<1x2xi32>) -> tensor<1x2x1xi32>
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "tensor.dim"(%arg2, %3) : (tensor<?x1xi32>, index) -> index
    %5 = "tensor.expand_shape"(%arg2) <{reassociation = [[0, 1], [2]], static_output_shape = array<i64: 2, -4611686018427387904, 1>}> : (tensor<?x1xi32>) -> tensor<2x-4611686018427387904x1xi32>
    %6 = "tensor.empty"() : () -> tensor<2x1x1xi32>
    %7 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %8 = "linalg.fill"(%7, %6) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg9: i32, %arg10: i32):
      "linalg.yield"(%arg9) : (i32) -> ()
    }) : (i32, tensor<2x1x1xi32>) -> tensor<2x1x1xi32>
    %9 = "linalg.generic"(%2, %5, %8) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg6: i32, %arg7: i32, %arg8: i32):
      %12 = "arith.addi"(%arg8, %arg7) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%12) : (i32) -> ()
    }) : (tensor<1x2x1xi32>, tensor<2x-4611686018427387904x1xi32>, tensor<2x1x1xi32>) -> tensor<2x1x1xi32>
    %10 = "linalg.generic"(%9, %arg3) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>], iterator_types = [#linalg.iterator_type<reduction>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg4: i32, %arg5: i32):
      %11 = "arith.addi"(%arg4, %arg5) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%11) : (i32) -> ()
    }) : (tensor<2x1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    "func.return"(%10) : (tensor<1x1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      %1:4 = "transform.structured.split_reduction"(%0) <{insert_split_dimension = 0 : i64, split_factor = 2 : i64}> : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op, !transform.any_op)
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()