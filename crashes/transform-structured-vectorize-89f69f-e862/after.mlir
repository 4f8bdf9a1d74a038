"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf16>, tensor<1x1xf32>, tensor<1xf32>) -> tensor<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xf16>, %arg2: tensor<1x1xf32>, %arg3: tensor<1xf32>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0.000000e+00 : f16}> : () -> f16
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "vector.transfer_read"(%arg1, %4, %3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xf16>, index, f16) -> vector<1xf16>
    %6 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %7 = "arith.constant"() <{value = 0 : index}> : () -> index
    %8 = "vector.transfer_read"(%arg2, %7, %7, %6) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xf32>, index, index, f32) -> vector<1x1xf32>
    %9 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %10 = "arith.constant"() <{value = 0 : index}> : () -> index
    %11 = "vector.transfer_read"(%arg3, %10, %9) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xf32>, index, f32) -> vector<1xf32>
    %12 = "vector.contract"(%5, %8, %11) <{indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<1xf16>, vector<1x1xf32>, vector<1xf32>) -> vector<1xf32>
    %13 = "arith.constant"() <{value = 0 : index}> : () -> index
    %14 = "vector.transfer_write"(%12, %arg3, %13) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xf32>, tensor<1xf32>, index) -> tensor<1xf32>
    "func.return"(%14) : (tensor<1xf32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{create_named_contraction, scalable_sizes = array<i1: false, false>, static_vector_sizes = array<i64: 1, 1>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()