"builtin.module"() ({
  "func.func"() <{function_type = () -> vector<2x8x8xi1>, sym_name = "f"}> ({
    %0 = "arith.constant"() <{value = dense<false> : vector<2x8x8xi1>}> : () -> vector<2x8x8xi1>
    %1 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 1, 1, 1>}> : () -> vector<8x8xi1>
    %2 = "vector.insert_strided_slice"(%1, %0) <{offsets = [0, 0, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<2x8x8xi1>) -> vector<2x8x8xi1>
    %3 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 0, 1, 1>}> : () -> vector<8x8xi1>
    %4 = "vector.insert_strided_slice"(%3, %2) <{offsets = [1, 0, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<2x8x8xi1>) -> vector<2x8x8xi1>
    "func.return"(%4) : (vector<2x8x8xi1>) -> ()
  }) : () -> ()
}) : () -> ()