"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1xi32>):
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    %4 = "vector.transfer_read"(%arg1, %2, %3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %5 = "vector.broadcast"(%4) : (vector<1xi32>) -> vector<1x1xi32>
    %6 = "vector.transfer_read"(%arg1, %2, %3) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (tensor<1xi32>, index, i32) -> vector<1xi32>
    %7 = "vector.multi_reduction"(%5, %6) <{kind = #vector.kind<add>, reduction_dims = array<i64: 0, 1>}> : (vector<1x1xi32>, vector<1xi32>) -> vector<1xi32>
    %8 = "vector.transfer_write"(%7, %arg1, %2) <{in_bounds = [true], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xi32>, tensor<1xi32>, index) -> tensor<1xi32>
    "func.return"(%8) : (tensor<1xi32>) -> ()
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