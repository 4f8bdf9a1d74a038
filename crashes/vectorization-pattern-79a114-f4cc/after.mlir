"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1xindex>, memref<1xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg1: memref<1x1xindex>, %arg2: memref<1xindex>):
    %2 = "arith.constant"() <{value = dense<0> : vector<1xindex>}> : () -> vector<1xindex>
    %3 = "arith.constant"() <{value = 0 : index}> : () -> index
    "vector.transfer_write"(%2, %arg1, %3, %3) <{in_bounds = [true, true], operandSegmentSizes = array<i32: 1, 1, 2, 0>, permutation_map = affine_map<(d0, d1) -> (d0, d1)>}> : (vector<1xindex>, memref<1x1xindex>, index, index) -> ()
    "func.return"() : () -> ()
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