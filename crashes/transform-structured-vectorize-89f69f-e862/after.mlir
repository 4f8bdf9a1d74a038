"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xf16>, memref<1x1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: memref<1x1xf16>, %arg2: memref<1x1xf32>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %5 = "arith.constant"() <{value = 0 : index}> : () -> index
    %6 = "vector.transfer_read"(%arg2, %5, %5, %4) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (memref<1x1xf32>, index, index, f32) -> vector<1x1xf32>
    %7 = "arith.constant"() <{value = 0.000000e+00 : f16}> : () -> f16
    %8 = "arith.constant"() <{value = 0 : index}> : () -> index
    %9 = "vector.transfer_read"(%arg1, %8, %8, %7) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (memref<1x1xf16>, index, index, f16) -> vector<1x1xf16>
    %10 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
    %11 = "arith.constant"() <{value = 0 : index}> : () -> index
    %12 = "vector.transfer_read"(%arg2, %11, %11, %10) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (memref<1x1xf32>, index, index, f32) -> vector<1x1xf32>
    %13 = "vector.contract"(%6, %9, %12) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = [#vector.iterator_type<parallel>, #vector.iterator_type<parallel>, #vector.iterator_type<reduction>], kind = #vector.kind<add>}> : (vector<1x1xf32>, vector<1x1xf16>, vector<1x1xf32>) -> vector<1x1xf32>
    %14 = "arith.constant"() <{value = 0 : index}> : () -> index
    "vector.transfer_write"(%13, %arg2, %14, %14) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1x1xf32>, memref<1x1xf32>, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{create_named_contraction, scalable_sizes = array<i1: false, false, false>, static_vector_sizes = array<i64: 1, 1, 1>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()