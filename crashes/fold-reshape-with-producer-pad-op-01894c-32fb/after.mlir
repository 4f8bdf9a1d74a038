"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>, f32, index) -> tensor<1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>, %arg1: f32, %arg2: index):
    %0 = "tensor.expand_shape"(%arg0, %1) <{reassociation = [[0, 1]], static_output_shape = array<i64: 1, -9223372036854775808>}> : (tensor<1xf32>, index) -> tensor<1x1xf32>
    %1 = "tensor.dim"(%arg0, %arg2) : (tensor<1xf32>, index) -> index
    %2 = "tensor.pad"(%0) <{nofold, operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 0>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (tensor<1x1xf32>) -> tensor<1x1xf32>
    "func.return"(%2) : (tensor<1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()