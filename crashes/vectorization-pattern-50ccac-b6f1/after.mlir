"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi16>, tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi16>, %arg2: tensor<1xi32>):
    %2 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "arith.constant"() <{value = 0 : i16}> : () -> i16
    %5 = "vector.transfer_read"(%arg1, %3, %4) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi16>, index, i16) -> vector<1xi16>
    %6 = "vector.transfer_read"(%arg2, %3, %2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %7 = "vector.transfer_read"(%arg2, %3, %2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %8 = "vector.extract"(%6) <{static_position = array<i64: 0>}> : (vector<1xi32>) -> i32
    %9 = "vector.outerproduct"(%5, %8, %7) <{kind = #vector.kind<add>}> : (vector<1xi16>, i32, vector<1xi32>) -> vector<1xi32>
    %10 = "vector.transfer_write"(%9, %arg2, %3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xi32>, tensor<1xi32>, index) -> tensor<1xi32>
    "func.return"(%10) : (tensor<1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.structured.vectorize_children_and_apply_patterns"(%0) : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()