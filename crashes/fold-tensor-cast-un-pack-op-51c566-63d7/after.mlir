"builtin.module"() ({
  "func.func"() <{function_type = (index, tensor<2x1xi32>, tensor<1x1x8x1xi32>) -> tensor<2x1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: index, %arg1: tensor<2x1xi32>, %arg2: tensor<1x1x8x1xi32>):
    %0 = "linalg.unpack"(%arg2, %arg1) <{inner_dims_pos = array<i64: 1, 0>, static_inner_tiles = array<i64: 8, 1>}> : (tensor<1x1x8x1xi32>, tensor<2x1xi32>) -> tensor<2x1xi32>
    "func.return"(%0) : (tensor<2x1xi32>) -> ()
  }) : () -> ()
}) : () -> ()