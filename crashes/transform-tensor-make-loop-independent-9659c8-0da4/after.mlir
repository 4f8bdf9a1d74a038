"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>, f32) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: f32):
    "func.return"(<<NULL VALUE>>) : (<<NULL TYPE>>) -> ()
  }) : () -> ()
  "builtin.module"() ({
    "transform.named_sequence"() <{arg_attrs = [{transform.readonly}], function_type = (!transform.any_op) -> (), sym_name = "__transform_main"}> ({
    ^bb0(%arg0: !transform.any_op):
      %0 = "transform.structured.match"(%arg0) <{ops = ["tensor.pad"]}> : (!transform.any_op) -> !transform.any_op
      %1 = "transform.tensor.make_loop_independent"(%0) <{num_loops = 0 : i64}> : (!transform.any_op) -> !transform.any_op
      "transform.yield"() : () -> ()
    }) : () -> ()
  }) {transform.with_named_sequence} : () -> ()
}) : () -> ()