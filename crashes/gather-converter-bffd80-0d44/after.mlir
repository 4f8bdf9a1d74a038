"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1x?xi32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1x?xi32>, %arg1: tensor<1x1x1xf32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "tensor.dim"(%arg0, %0) : (tensor<1x?xi32>, index) -> index
    %2 = "tensor.empty"(%1) : (index) -> tensor<1x1x1xf32>
    %3 = "linalg.generic"(%arg0, %2) <{indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg2: i32, %arg3: f32):
      %4 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %5 = "arith.index_cast"(%arg2) : (i32) -> index
      %6 = "linalg.index"() <{dim = 2 : i64}> : () -> index
      %7 = "tensor.extract"(%arg1, %4, %5, %6) : (tensor<1x1x1xf32>, index, index, index) -> f32
      "linalg.yield"(%7) : (f32) -> ()
    }) : (tensor<1x?xi32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    "func.return"(%3) : (tensor<1x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()