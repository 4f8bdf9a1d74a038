"builtin.module"() ({
  "util.func"() <{function_type = (tensor<3x1xf32>, tensor<1x3xf32>, tensor<1xf32>) -> tensor<1xf32>, sym_name = "f", sym_visibility = "public", tied_operands = [0 : index]}> ({
  ^bb0(%arg0: tensor<3x1xf32>, %arg1: tensor<1x3xf32>, %arg2: tensor<1xf32>):
    %0 = "tensor.empty"() : () -> tensor<2x1x2xf32>
    %1 = "linalg.pack"(%arg0, %0) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_inner_tiles = array<i64: 2>}> : (tensor<3x1xf32>, tensor<2x1x2xf32>) -> tensor<2x1x2xf32>
    %2 = "linalg.generic"(%arg1, %1, %arg2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0 + d2, d1)>, affine_map<(d0, d1, d2) -> (d1, d2, d3)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg3: f32, %arg4: f32, %arg5: f32):
      "linalg.yield"(%arg5) : (f32) -> ()
    }) : (tensor<1x3xf32>, tensor<2x1x2xf32>, tensor<1xf32>) -> tensor<1xf32>
    "util.return"(%2) : (tensor<1xf32>) -> ()
  }) : () -> ()
}) : () -> ()