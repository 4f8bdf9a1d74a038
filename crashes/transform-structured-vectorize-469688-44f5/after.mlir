"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xindex>, tensor<index>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x1xindex>, %arg2: tensor<index>):
    %1 = "arith.constant"() <{value = 1 : index}> : () -> index
    %2 = "arith.constant"() <{value = 1 : index}> : () -> index
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    %4 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %5 = "vector.create_mask"(%1, %2) : (index, index) -> vector<1x2xi1>
    %6 = "vector.mask"(%5) ({
      %16 = "vector.transfer_read"(%arg1, %3, %3, %4) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 2, 1, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (tensor<1x1xindex>, index, index, index) -> vector<1x2xindex>
      "vector.yield"(%16) : (vector<1x2xindex>) -> ()
    }) : (vector<1x2xi1>) -> vector<1x2xindex>
    %7 = "ub.poison"() <{value = #ub.poison}> : () -> index
    %8 = "vector.transfer_read"(%arg2, %7) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 0, 1, 0>, permutation_map = affine_map<() -> ()>}> : (tensor<index>, index) -> vector<index>
    %9 = "vector.extract"(%8) <{static_position = array<i64>}> : (vector<index>) -> index
    %10 = "vector.step"() : () -> vector<2xindex>
    %11 = "vector.mask"(%5) ({
      %15 = "vector.multi_reduction"(%10, %9) <{kind = #vector.kind<add>, reduction_dims = array<i64: 0, 1>}> : (vector<2xindex>, index) -> index
      "vector.yield"(%15) : (index) -> ()
    }) : (vector<1x2xi1>) -> index
    %12 = "arith.constant"() <{value = 0 : index}> : () -> index
    %13 = "vector.broadcast"(%11) : (index) -> vector<index>
    %14 = "vector.transfer_write"(%13, %arg2) <{in_bounds = [], operandSegmentSizes = array<i32: 1, 1, 0, 0>, permutation_map = affine_map<() -> ()>}> : (vector<index>, tensor<index>) -> tensor<index>
    "func.return"() : () -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{op_attrs = {root}}> : (!transform.any_op) -> !transform.any_op
      "transform.structured.vectorize"(%0) <{scalable_sizes = array<i1: false, false>, static_vector_sizes = array<i64: 1, 2>}> : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()