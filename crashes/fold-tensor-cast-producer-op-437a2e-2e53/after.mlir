"builtin.module"() ({
  "func.func"() <{function_type = (vector<1xindex>, vector<1xi1>, tensor<1xindex>, index) -> tensor<?xindex>, sym_name = "f"}> ({
  ^bb0(%arg1: vector<1xindex>, %arg2: vector<1xi1>, %arg3: tensor<1xindex>, %arg4: index):
    %1 = "vector.mask"(%arg2) ({
      %2 = "vector.transfer_write"(%arg1, %arg3, %arg4) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>}> : (vector<1xindex>, tensor<1xindex>, index) -> tensor<1xindex>
      %3 = "tensor.cast"(%2) : (tensor<1xindex>) -> tensor<?xindex>
      "vector.yield"(%3) : (tensor<?xindex>) -> ()
    }) : (vector<1xi1>) -> tensor<?xindex>
    "func.return"(%1) : (tensor<?xindex>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
      "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
        "transform.apply_patterns.canonicalization"() : () -> ()
      }) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()