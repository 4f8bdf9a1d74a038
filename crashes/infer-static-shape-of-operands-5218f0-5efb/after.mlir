"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x?x1xi32>, tensor<2x1x1xi32>) -> tensor<2x1x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x?x1xi32>, %arg1: tensor<2x1x1xi32>):
    %0 = "tensor.cast"(%arg0) : (tensor<1x?x1xi32>) -> tensor<1x1x1xi32>
    %1 = "linalg.generic"(%0, %arg1) <{indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "linalg.yield"(%arg3) : (i32) -> ()
    }) : (tensor<1x1x1xi32>, tensor<2x1x1xi32>) -> tensor<2x1x1xi32>
    "func.return"(%1) : (tensor<2x1x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()