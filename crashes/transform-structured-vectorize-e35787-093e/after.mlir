"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    %5 = "vector.transfer_read"(%arg1, %3, %4) <{in_bounds = [false, false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (0, d0)>}> : (tensor<1xi32>, index, i32) -> vector<1x1xi32>
    %6 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    %7 = "vector.transfer_read"(%arg1, %3, %6) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %8 = "vector.multi_reduction"(%5, %7) <{kind = #vector.kind<add>, reduction_dims = array<i64: 0, 1>}> : (vector<1x1xi32>, vector<1xi32>) -> vector<1xi32>
    %9 = "arith.constant"() <{value = 0 : index}> : () -> index
    %10 = "vector.transfer_write"(%8, %arg1, %9) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xi32>, tensor<1xi32>, index) -> tensor<1xi32>
    "func.return"(%10) : (tensor<1xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()