"builtin.module"() ({
  "func.func"() <{function_type = (tensor<?x?xf32>, f32, tensor<?xf32>, index) -> tensor<?x?xf32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<?x?xf32>, %arg1: f32, %arg2: tensor<?xf32>, %arg3: index):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "tensor.dim"(%arg2, %0) : (tensor<?xf32>, index) -> index
    %2 = "affine.apply"(%1, %6) <{map = affine_map<()[s0, s1] -> (s0 ceildiv s1)>}> : (index, index) -> index
    %3 = "tensor.empty"(%2, %6) : (index, index) -> tensor<?x?xf32>
    %4 = "linalg.pack"(%arg2, %3, %6) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<?xf32>, tensor<?x?xf32>, index) -> tensor<?x?xf32>
    %5 = "tensor.pad"(%4) <{operandSegmentSizes = array<i32: 1, 0, 0>, static_high = array<i64: 0, 0>, static_low = array<i64: 0, 0>}> ({
    ^bb0(%arg4: index, %arg5: index):
      "tensor.yield"(%arg1) : (f32) -> ()
    }) : (tensor<?x?xf32>) -> tensor<?x?xf32>
    %6 = "tensor.dim"(%arg0, %arg3) : (tensor<?x?xf32>, index) -> index
    "func.return"(%5) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()