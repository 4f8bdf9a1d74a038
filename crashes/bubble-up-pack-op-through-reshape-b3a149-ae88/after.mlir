"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>, tensor<1x1xf32>) -> tensor<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<1x1xf32>):
    %0 = "tensor.empty"() : () -> tensor<1xf32>
    %1 = "linalg.pack"(%arg0, %0) <{inner_dims_pos = array<i64>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_inner_tiles = array<i64: 1>}> : (tensor<f32>, tensor<1xf32>) -> tensor<1xf32>
    %2 = "tensor.expand_shape"(%1) <{reassociation = [[0, 1]], static_output_shape = array<i64: 1, 1>}> : (tensor<1xf32>) -> tensor<1x1xf32>
    "func.return"(%2) : (tensor<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()