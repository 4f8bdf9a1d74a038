"builtin.module"() ({
  "func.func"() <{function_type = (tensor<1xi32>) -> tensor<1xi32>, sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xi32>):
    %0 = "tensor.empty"() : () -> tensor<0x0xi32>
    %1 = "linalg.unpack"(%0, %arg0) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: 0>}> : (tensor<0x0xi32>, tensor<1xi32>) -> tensor<1xi32>
    "func.return"(%1) : (tensor<1xi32>) -> ()
  }) : () -> ()
}) : () -> ()