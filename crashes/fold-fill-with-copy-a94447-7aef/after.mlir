"builtin.module"() ({
  "func.func"() <{function_type = (tensor<f32>, tensor<i32>, i32) -> tensor<f32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<i32>, %arg2: i32):
    %0 = "linalg.fill"(%arg2, %arg0) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: f32):
      "linalg.yield"(%arg3) : (i32) -> ()
    }) : (i32, tensor<f32>) -> tensor<f32>
    "func.return"(%0) : (tensor<f32>) -> ()
  }) : () -> ()
}) : () -> ()