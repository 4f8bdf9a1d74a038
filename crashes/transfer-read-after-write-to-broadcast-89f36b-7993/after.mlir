"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2x1xf32>, vector<2x1xi1>, vector<2x1xf32>, index, f32) -> vector<1x2xf32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<2x1xf32>, %arg2: vector<2x1xi1>, %arg3: vector<2x1xf32>, %arg4: index, %arg5: f32):
    %2 = "vector.mask"(%arg2) ({
      %3 = "vector.transpose"(%arg3) <{permutation = array<i64: 1, 0>}> : (vector<2x1xf32>) -> vector<1x2xf32>
      "vector.yield"(%3) : (vector<1x2xf32>) -> ()
    }) : (vector<2x1xi1>) -> vector<1x2xf32>
    "func.return"(%2) : (vector<1x2xf32>) -> ()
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