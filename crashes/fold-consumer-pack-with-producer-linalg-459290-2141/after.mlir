"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?xindex>, index, tensor<4x?xindex>, index) -> tensor<4x?xindex>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?xindex>, %arg1: index, %arg2: tensor<4x?xindex>, %arg3: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "tensor.dim"(%arg0, %0) : (tensor<?xindex>, index) -> index
    %2 = "affine.apply"(%1, %arg1) <{map = affine_map<()[s0, s1] -> (s0 ceildiv s1)>}> : (index, index) -> index
    %3 = "tensor.empty"(%2, %arg1) : (index, index) -> tensor<?x?xindex>
    %4 = "linalg.pack"(%arg0, %3, %arg3, %arg1) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 1, 1>, outer_dims_perm = array<i64: 0>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<?xindex>, tensor<?x?xindex>, index, index) -> tensor<?x?xindex>
    "func.return"(%4) : (tensor<?x?xindex>) -> ()
  }) : () -> ()
}) : () -> ()