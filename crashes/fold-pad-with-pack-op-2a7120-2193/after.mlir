"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x3xi32>, tensor<1x4x4xi32>, i32) -> tensor<1x4x4xi32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<1x3xi32>, %arg2: tensor<1x4x4xi32>, %arg3: i32):
    %1 = "linalg.pack"(%arg1, %arg2, %arg3) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_inner_tiles = array<i64: 4>}> : (tensor<1x3xi32>, tensor<1x4x4xi32>, i32) -> tensor<1x4x4xi32>
    "func.return"(%1) : (tensor<1x4x4xi32>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["func.func"]}> : (!transform.any_op) -> !transform.any_op
      "transform.apply_patterns"(%0) <{max_iterations = -1 : i64, max_num_rewrites = -1 : i64}> ({
        "transform.apply_patterns.tensor.fold_into_pack_and_unpack"() : () -> ()
      }) : (!transform.any_op) -> ()
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()