"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>, tensor<1x?xi32>, tensor<0x0xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>, %arg1: tensor<1x?xi32>, %arg2: tensor<0x0xi32>):
    %0 = "arith.constant"() <{value = 0 : index}> : () -> index
    %1 = "linalg.unpack"(%arg1, %arg0, %0) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<1x?xi32>, tensor<1xi32>, index) -> tensor<1xi32>
    "func.return"(%1) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()