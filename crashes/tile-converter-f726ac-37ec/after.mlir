"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x1x?x?xf32>) -> tensor<?x1x?x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x1x?x?xf32>):
    %0 = "tosa.const_shape"() <{values = dense<[8, 1, 1, 1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %1 = "arith.constant"() <{value = 0 : index}> : () -> index
    %2 = "tensor.dim"(%arg0, %1) : (tensor<?x1x?x?xf32>, index) -> index
    %3 = "arith.constant"() <{value = 2 : index}> : () -> index
    %4 = "tensor.dim"(%arg0, %3) : (tensor<?x1x?x?xf32>, index) -> index
    %5 = "arith.constant"() <{value = 3 : index}> : () -> index
    %6 = "tensor.dim"(%arg0, %5) : (tensor<?x1x?x?xf32>, index) -> index
    %7 = "tensor.empty"(%2, %4, %6) : (index, index, index) -> tensor<8x?x1x1x1x?x1x?xf32>
    %8 = "linalg.generic"(%arg0, %7) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d3, d5, d7)>, affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4, d5, d6, d7)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      "linalg.yield"(%arg1) : (f32) -> ()
    }) : (tensor<?x1x?x?xf32>, tensor<8x?x1x1x1x?x1x?xf32>) -> tensor<8x?x1x1x1x?x1x?xf32>
    %9 = "tosa.const_shape"() <{values = dense<[-1, 1, -1, -1]> : tensor<4xindex>}> : () -> !tosa.shape<4>
    %10 = "tosa.reshape"(%8, %9) : (tensor<8x?x1x1x1x?x1x?xf32>, !tosa.shape<4>) -> tensor<?x1x?x?xf32>
    "func.return"(%10) : (tensor<?x1x?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()