"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x1xi32>, tensor<1x1x1x1xi32>, tensor<i32>) -> tensor<i32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1x1x1xi32>, %arg2: tensor<i32>):
    %0 = "ub.poison"() <{value = #ub.poison}> : () -> i32
    %1 = "linalg.unpack"(%arg1, %arg0) <{inner_dims_pos = array<i64: 0, 1>, static_inner_tiles = array<i64: 1, 1>}> : (tensor<1x1x1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
    %2 = "tensor.empty"() : () -> tensor<1x1x1x1xi32>
    %3 = "linalg.pack"(%1, %2, %0) <{inner_dims_pos = array<i64: 1, 1>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, static_inner_tiles = array<i64: 1, 1>}> : (tensor<1x1xi32>, tensor<1x1x1x1xi32>, i32) -> tensor<1x1x1x1xi32>
    %4 = "linalg.generic"(%3, %arg2) <{indexing_maps = [affine_map<(d0, d1) -> (d0, d0, d2, d2)>, affine_map<(d0, d1) -> ()>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg3: i32, %arg4: i32):
      "linalg.yield"(%arg4) : (i32) -> ()
    }) : (tensor<1x1x1x1xi32>, tensor<i32>) -> tensor<i32>
    "func.return"(%4) : (tensor<i32>) -> ()
  }) : () -> ()
}) : () -> ()