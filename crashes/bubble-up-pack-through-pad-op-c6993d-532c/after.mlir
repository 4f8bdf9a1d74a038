"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xi32>, i32, index) -> tensor<1x?xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xi32>, %arg1: i32, %arg2: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "tensor.dim"(%arg0, %0) : (tensor<?xi32>, index) -> index
    %2 = "affine.apply"(%1, %arg2) <{map = affine_map<()[s0, s1] -> (s0 ceildiv s1)>}> : (index, index) -> index
    %3 = "tensor.empty"(%2, %arg2) : (index, index) -> tensor<?x?xi32>
    %4 = "linalg.pack"(%arg0, %3, %arg2) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<?xi32>, tensor<?x?xi32>, index) -> tensor<?x?xi32>
    %5 = "tensor.pad"(%4) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 0>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg3: index, %arg4: index):
      "tensor.yield"(%arg1) : (i32) -> ()
    }) : (tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%5) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
}) : () -> ()