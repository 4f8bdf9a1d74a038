"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xf32>) -> tensor<1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>):
    %0 = "tosa.const_shape"() <{values = dense<2> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %1 = "tensor.empty"() : () -> tensor<2x1xf32>
    %2 = "linalg.generic"(%arg0, %1) <{indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      "linalg.yield"(%arg1) : (f32) -> ()
    }) : (tensor<1xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
    %3 = "tosa.const_shape"() <{values = dense<1> : tensor<1xindex>}> : () -> !tosa.shape<1>
    %4 = "tosa.reshape"(%2, %3) : (tensor<2x1xf32>, !tosa.shape<1>) -> tensor<1xf32>
    "func.return"(%4) : (tensor<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()