"builtin.module"() ({
  "func.func"() <{function_type = (memref<1x1x8x1xindex>, index, vector<8x8x2xindex>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: memref<1x1x8x1xindex>, %arg1: index, %arg2: vector<8x8x2xindex>):
    %0 = "arith.constant"() <{value = dense<false> : vector<2x8x8xi1>}> : () -> vector<2x8x8xi1>
    %1 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 1, 1, 1>}> : () -> vector<8x8xi1>
    %2 = "vector.insert_strided_slice"(%1, %0) <{offsets = [0, 0, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<2x8x8xi1>) -> vector<2x8x8xi1>
    %3 = "vector.constant_mask"() <{mask_dim_sizes = array<i64: 0, 1, 1>}> : () -> vector<8x8xi1>
    %4 = "vector.insert_strided_slice"(%3, %2) <{offsets = [1, 0, 0], strides = [1, 1]}> : (vector<8x8xi1>, vector<2x8x8xi1>) -> vector<2x8x8xi1>
    "vector.mask"(%4) ({
      "vector.transfer_write"(%arg2, %arg0, %arg1, %arg1, %arg1, %arg1) <{in_bounds = [false, false, false], operandSegmentSizes = array<i32: 1, 1, 4, 0>, permutation_map = affine_map<(d0, d1, d2, d3) -> (d2, d1, d0)>}> : (vector<8x8x2xindex>, memref<1x1x8x1xindex>, index, index, index, index) -> ()
      "vector.yield"() : () -> ()
    }) : (vector<2x8x8xi1>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()