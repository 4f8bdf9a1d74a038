"builtin.module"() ({
  "util.func"() <{function_type = (tensor<1x?x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>, sym_name = "f", sym_visibility = "public", tied_operands = [0 : index]}> ({
  ^bb0(%arg0: tensor<1x?x1xf32>, %arg1: tensor<1x1x1xf32>):
    %0 = "arith.constant"() <{value = 1 : index}> : () -> index
    %1 = "tensor.dim"(%arg0, %0) : (tensor<1x?x1xf32>, index) -> index
    %2 = "tensor.dim"(%arg0, %0) : (tensor<1x?x1xf32>, index) -> index
    %3 = "affine.apply"(%2, %1) <{map = affine_map<()[s0, s1] -> (s0 ceildiv s1)>}> : (index, index) -> index
    %4 = "tensor.empty"(%3, %1) : (index, index) -> tensor<1x?x1x?xf32>
    %5 = "linalg.pack"(%arg0, %4, %1) <{inner_dims_pos = array<i64: 1>, operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<1x?x1xf32>, tensor<1x?x1x?xf32>, index) -> tensor<1x?x1x?xf32>
    %6 = "tensor.collapse_shape"(%5) <{reassociation = [[0], [1, 2], [3]]}> : (tensor<1x?x1x?xf32>) -> tensor<1x1x?xf32>
    %7 = "tensor.dim"(%arg0, %0) : (tensor<1x?x1xf32>, index) -> index
    %8 = "tensor.dim"(%arg0, %0) : (tensor<1x?x1xf32>, index) -> index
    %9 = "affine.apply"(%8, %7) <{map = affine_map<()[s0, s1] -> (s0 ceildiv s1)>}> : (index, index) -> index
    %10 = "tensor.empty"(%9, %7) : (index, index) -> tensor<1x?x1x?x1xf32>
    %11 = "linalg.pack"(%arg0, %10, %7) <{inner_dims_pos = array<i64: 1, 0>, operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_inner_tiles = array<i64: -9223372036854775808, 1>}> : (tensor<1x?x1xf32>, tensor<1x?x1x?x1xf32>, index) -> tensor<1x?x1x?x1xf32>
    %12 = "tensor.collapse_shape"(%11) <{reassociation = [[0, 1, 2], [3], [4]]}> : (tensor<1x?x1x?x1xf32>) -> tensor<1x?x1xf32>
    %13 = "tensor.empty"() : () -> tensor<1x1x1xf32>
    %14 = "linalg.transpose"(%arg1, %13) <{permutation = array<i64: 0, 2, 1>}> ({
    ^bb0(%arg7: f32, %arg8: f32):
      "linalg.yield"(%arg7) : (f32) -> ()
    }) : (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %15 = "linalg.generic"(%6, %12, %14) <{indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>, #linalg.iterator_type<reduction>], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg4: f32, %arg5: f32, %arg6: f32):
      "linalg.yield"(%arg6) : (f32) -> ()
    }) : (tensor<1x1x?xf32>, tensor<1x?x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    %16 = "tensor.empty"() : () -> tensor<1x1x1xf32>
    %17 = "linalg.transpose"(%15, %16) <{permutation = array<i64: 0, 2, 1>}> ({
    ^bb0(%arg2: f32, %arg3: f32):
      "linalg.yield"(%arg2) : (f32) -> ()
    }) : (tensor<1x1x1xf32>, tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
    "util.return"(%17) : (tensor<1x1x1xf32>) -> ()
  }) : () -> ()
}) : () -> ()